// From a file's bytes to text or rows.

import { analyse } from 'chardet';
import { readText } from '../../platform/files';
import { startWorker } from '../../platform/worker';
import { MAX_FILE_BYTES, MAX_FILE_MB } from '../limits';
import type { Source } from '../reading';
import { t } from '../strings';
import type { Sheet } from './workbook';
import workbookReader from './workbook?worker';

export const LIST_FILE_TYPES = '.txt,.csv,.tsv,.xlsx';

const ENCODINGS = ['UTF-8', 'UTF-16LE', 'UTF-16BE', 'windows-1251', 'windows-1252'] as const;
export type Encoding = (typeof ENCODINGS)[number];
export type LegacyEncoding = Extract<Encoding, `windows-${string}`>;

/** What a wrong encoding, or a file that is not text, leaves behind. */
const NOT_TEXT = /[\0\uFFFD]/;

/** Plenty to tell encodings apart, and quick enough for the main thread. */
const SAMPLE_BYTES = 2 ** 16;

/** The likeliest of the encodings that class lists come in. The user is told, and can overrule it. */
async function guessEncoding(file: File): Promise<Encoding | undefined> {
  const sample = new Uint8Array(await file.slice(0, SAMPLE_BYTES).arrayBuffer());
  const ranked = analyse(sample).map(({ name }) => (name === 'ISO-8859-1' ? 'windows-1252' : name));
  return ranked.flatMap((name) => ENCODINGS.filter((known) => known === name))[0];
}

async function readWorkbook(file: File): Promise<unknown[][]> {
  const worker = startWorker(workbookReader);
  const sheet = await new Promise<Sheet>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Sheet>) => resolve(data);
    worker.onerror = () => resolve('unreadable');
    worker.postMessage(file);
  });
  worker.terminate();
  if (sheet === 'too large') throw new Error(t.fileTooLarge(file.name, MAX_FILE_MB));
  if (sheet === 'unreadable') throw new Error(t.notAList(file.name));
  return sheet;
}

export async function openList(
  file: File,
  chosen?: Encoding,
): Promise<{ source: Source; encoding?: Encoding }> {
  if (file.size > MAX_FILE_BYTES) throw new Error(t.fileTooLarge(file.name, MAX_FILE_MB));
  if (/\.xlsx$/i.test(file.name)) return { source: { rows: await readWorkbook(file) } };

  const unicode = await readText(file);
  if (!NOT_TEXT.test(unicode)) return { source: { text: unicode } };

  const encoding = chosen ?? (await guessEncoding(file));
  const text = await readText(file, encoding);
  if (NOT_TEXT.test(text)) throw new Error(t.notAList(file.name));
  return { source: { text }, encoding };
}
