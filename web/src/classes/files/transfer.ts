// Classes as a file, to keep or to take to another computer.

import * as v from 'valibot';
import { downloadJson, readText } from '../../platform/files';
import { toast } from '../../ui';
import { MAX_FILE_BYTES, MAX_FILE_MB } from '../limits';
import { ClassSchema, newClass, sameContent, type SchoolClass } from '../model';
import { addClasses, allClasses } from '../store';
import { t } from '../strings';

const KIND = 'sortes-classes';
const VERSION = 1;

const FileSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ kind: v.literal(KIND), version: v.number(), classes: v.unknown() }),
);

export function exportClasses(): void {
  downloadJson(`${KIND}.json`, { kind: KIND, version: VERSION, classes: allClasses.peek() });
  toast(t.exported());
}

const content = (group: SchoolClass) => ({ ...v.parse(ClassSchema, group), id: '' });

/** Adds the file's classes beside the saved ones, except those that are already here unchanged. */
export async function importClasses(file: File): Promise<void> {
  if (file.size > MAX_FILE_BYTES) throw new Error(t.fileTooLarge(file.name, MAX_FILE_MB));
  const whole = v.safeParse(FileSchema, await readText(file));
  if (whole.success && whole.output.version > VERSION) throw new Error(t.newerFile(file.name));
  const classes = whole.success ? v.safeParse(v.array(ClassSchema), whole.output.classes) : whole;
  if (!classes.success) throw new Error(t.notClasses(file.name));

  const here = allClasses.peek().map(content);
  const added = classes.output
    .filter((group) => !here.some((other) => sameContent(other, content(group))))
    .map((group) => ({ ...group, id: newClass('', []).id }));
  addClasses(...added);
  toast(added.length > 0 ? t.imported(added.length) : t.nothingNew());
}
