// Brings typed text and files into a class, and reports how they were read.

import { signal } from '@preact/signals';
import { toDiagnostic, type Diagnostic } from '../core/error';
import { openList, type Encoding, type LegacyEncoding } from './files/list';
import { importClasses } from './files/transfer';
import { newClass, sameContent, type SchoolClass } from './model';
import { levelColumns, readNames, type Doubt, type Reading } from './reading';
import { addClasses, currentClass, updateClass } from './store';
import { t } from './strings';

export interface Report {
  classId: string;
  error?: Diagnostic;
  doubt?: Doubt & { choose: (column: string) => void };
  reading?: Reading;
  file?: { name: string; encoding?: Encoding; reread: (encoding: LegacyEncoding) => void };
}

export const report = signal<Report | undefined>(undefined);

function withNames(old: SchoolClass, names: string[]): Partial<SchoolClass> {
  return { names, spin: sameContent(names, old.names) ? old.spin : undefined };
}

function adopt(old: SchoolClass, reading: Reading): Partial<SchoolClass> {
  const table = reading.columns.length > 0 ? { columns: levelColumns(reading) } : {};
  return { ...withNames(old, reading.names), ...table, unread: false };
}

/** Brings a class's names up to date with its text. Choosing a column replaces a pasted table. */
export async function readTyped({ id, text }: SchoolClass, column?: string): Promise<void> {
  const conclude = (found: Partial<Report>, change: (old: SchoolClass) => Partial<SchoolClass>) =>
    updateClass(id, (old) => {
      if (old.text !== text || !old.unread) return {};
      report.value = { classId: id, ...found };
      return change(old);
    });
  const noNames = (old: SchoolClass) => withNames(old, []);

  try {
    const reading = await readNames({ text }, column);
    if ('choices' in reading) {
      const choose = (chosen: string) => void readTyped(currentClass.peek(), chosen);
      conclude({ doubt: { ...reading, choose } }, noNames);
    } else {
      const typed = column === undefined ? text : reading.names.join('\n');
      conclude({ reading }, (old) => ({ ...adopt(old, reading), text: typed }));
    }
  } catch (error) {
    conclude({ error: toDiagnostic(error) }, noNames);
  }
}

/** The current class, once any typing has been read. Every draw starts from this. */
export async function settledClass(): Promise<SchoolClass> {
  if (currentClass.peek().unread) await readTyped(currentClass.peek());
  return currentClass.peek();
}

interface Choices {
  column?: string;
  encoding?: LegacyEncoding;
  /** The class that an earlier reading of the same file made. */
  into?: string;
}

async function readListFile(file: File, choices: Choices): Promise<Report> {
  const { source, encoding } = await openList(file, choices.encoding);
  const reading = await readNames(source, choices.column);
  const current = currentClass.peek();
  if ('choices' in reading) {
    const choose = (column: string) => void takeFile(file, { ...choices, column });
    return { classId: current.id, doubt: { ...reading, choose } };
  }
  if (reading.names.length === 0) throw new Error(t.noNamesIn(file.name));

  // A file fills an empty class, but never replaces names that are already there.
  let classId = choices.into ?? (current.text.trim() === '' ? current.id : undefined);
  if (classId === undefined) {
    const group = newClass(file.name.replace(/\.[^.]*$/, ''), []);
    addClasses(group);
    classId = group.id;
  }
  updateClass(classId, (old) => ({ ...adopt(old, reading), text: reading.names.join('\n') }));
  const reread = (other: LegacyEncoding) =>
    void takeFile(file, { ...choices, encoding: other, into: classId });
  return { classId, reading, file: { name: file.name, encoding, reread } };
}

/** Takes a class list, or a file of exported classes. */
export async function takeFile(file: File, choices: Choices = {}): Promise<void> {
  // Typing that was read later would replace the report on this file.
  await settledClass();
  report.value = undefined;
  try {
    if (/\.json$/i.test(file.name)) await importClasses(file);
    else report.value = await readListFile(file, choices);
  } catch (error) {
    report.value = { classId: currentClass.peek().id, error: toDiagnostic(error) };
  }
}
