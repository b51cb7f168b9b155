// From text or rows to names, by the core's rules.

import Papa from 'papaparse';
import { ask } from '../core/client';
import { MAX_LEVELS, MAX_NAMES } from './limits';
import { persons, type SchoolClass } from './model';
import { t } from './strings';

export type Source = { text: string } | { rows: unknown[][] };

export interface Reading {
  names: string[];
  skipped: { row: number; text: string; message: string }[];
  skipped_count: number;
  duplicates: { name: string; count: number }[];
  columns: { label: string; values: string[] }[];
}

export interface Doubt {
  choices: { column: string; label: string }[];
}

export async function readNames(source: Source, column?: string): Promise<Reading | Doubt> {
  const reply = await ask<Reading | Doubt | { separator: string }>({
    command: 'names',
    ...source,
    column,
  });
  if ('separator' in reply) {
    const text = 'text' in source ? source.text.replace(/\r\n?/g, '\n') : '';
    const table = Papa.parse<string[]>(text, { delimiter: reply.separator, newline: '\n' });
    // Such a quotation mark would swallow all the rows after it.
    const unclosed = table.errors.find(({ code }) => code === 'MissingQuotes');
    if (unclosed) throw new Error(t.unclosedQuote((unclosed.row ?? 0) + 1));
    return readNames({ rows: table.data }, column);
  }
  if ('names' in reply && reply.names.length > MAX_NAMES) {
    throw new Error(t.tooManyNames(reply.names.length, MAX_NAMES));
  }
  return reply;
}

/** The columns that teams could be balanced by. The rest of a table is never stored. */
export function levelColumns({ names, columns }: Reading): SchoolClass['columns'] {
  const people = persons(names);
  return columns
    .filter(({ values }) => {
      const distinct = new Set(values).size;
      return distinct > 1 && distinct <= MAX_LEVELS && distinct < values.length;
    })
    .map(({ label, values }) => ({
      label,
      values: people.map((person, position) => [person, values[position] ?? '']),
    }));
}
