import * as v from 'valibot';
import { MAX_NAMES } from './limits';

/** See `persons`. */
const Person = v.string();
const Groups = v.array(v.array(Person));
const Values = v.array(v.tuple([Person, v.string()]));

export const NamesSchema = v.pipe(v.array(v.string()), v.maxLength(MAX_NAMES));

/** Where the wheel last stopped. `slices` and `winner` are positions in `names`. */
const SpinSchema = v.object({
  slices: v.array(v.number()),
  winner: v.number(),
  last: v.boolean(),
  angle: v.number(),
});

export const ClassSchema = v.object({
  id: v.string(),
  title: v.string(),
  /** As typed. */
  text: v.string(),
  /** What the core read in `text`. While `unread`, it is behind. */
  names: NamesSchema,
  unread: v.optional(v.boolean(), false),
  absent: v.optional(v.array(Person), () => []),

  removeWinners: v.optional(v.boolean(), true),
  /** The core's record of who has had a turn. */
  round: v.optional(v.unknown()),
  spin: v.optional(SpinSchema),

  apart: v.optional(Groups, () => []),
  together: v.optional(Groups, () => []),
  /** Levels set on the page, and the columns of an imported table that look like levels. */
  levels: v.optional(Values, () => []),
  columns: v.optional(v.array(v.object({ label: v.string(), values: Values })), () => []),
  /** What teams are balanced by: the levels, or the column with this index. */
  balance: v.optional(v.union([v.picklist(['none', 'levels']), v.number()]), 'none'),
});

export type SchoolClass = v.InferOutput<typeof ClassSchema>;
export type Spin = v.InferOutput<typeof SpinSchema>;

export function newClass(title: string, names: string[]): SchoolClass {
  const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
  return v.parse(ClassSchema, { id, title, names, text: names.join('\n') });
}

/**
 * A key for each name that survives edits to the rest of the list. As in the core, it is the name
 * itself, or "Wen Lau #2" for the second of two namesakes.
 */
export function persons(names: string[]): string[] {
  const seen = new Map<string, number>();
  return names.map((name) => {
    const count = (seen.get(name) ?? 0) + 1;
    seen.set(name, count);
    return count === 1 ? name : `${name} #${count}`;
  });
}

/** Makes a function that gives the positions of those persons who are still on the list. */
export function locator(names: string[]): (people: string[]) => number[] {
  const positions = new Map(persons(names).map((person, position) => [person, position]));
  return (people) => people.flatMap((person) => positions.get(person) ?? []);
}

/** The fields of a request that draws from this class. */
export function roster({ names, absent }: SchoolClass) {
  return { names, absent: locator(names)(absent) };
}

export function presentPositions(group: SchoolClass): number[] {
  const absent = new Set(roster(group).absent);
  return [...group.names.keys()].filter((position) => !absent.has(position));
}

export function sameContent(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
