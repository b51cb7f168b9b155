// A worker that turns the first sheet of an .xlsx file into rows.

import { unzipSync } from 'fflate';
import { readSheet } from 'read-excel-file/universal';
import { MAX_FILE_BYTES } from '../limits';

export type Sheet = unknown[][] | 'too large' | 'unreadable';

function unpackedSize(zip: Uint8Array): number {
  let size = 0;
  unzipSync(zip, {
    filter({ originalSize }) {
      size += originalSize;
      return false;
    },
  });
  return size;
}

async function read(file: File): Promise<Sheet> {
  const bytes = await file.arrayBuffer();
  if (unpackedSize(new Uint8Array(bytes)) > MAX_FILE_BYTES) return 'too large';
  return readSheet(bytes);
}

onmessage = async ({ data }: MessageEvent<File>) => {
  postMessage(await read(data).catch((): Sheet => 'unreadable'));
};
