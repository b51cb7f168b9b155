import * as v from 'valibot';
import { createStore, type State } from '../../storage/store';

/** The curve at this size takes about a second. The command line goes much further. */
export const MAX_BOXES = 1000;
/** A table has 26 entries a player at 6 boxes and 3 tries, and four times as many at 4 tries. */
export const MAX_TABLE_BOXES = 6;
export const MAX_TABLE_TRIES = 3;

const count = (max: number) => v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(max));

/** Null players means all of them, and null tries half the boxes, whatever the boxes become. */
const sizeChoice = (max: number) =>
  v.object({ boxes: count(max), players: v.nullable(count(max)), tries: v.nullable(count(max)) });

const EntrySchema = v.object({
  player: count(MAX_TABLE_BOXES),
  seen: v.array(v.number()),
  open: count(MAX_TABLE_BOXES),
});

const LockersSchema = v.object({
  game: sizeChoice(MAX_BOXES),
  small: sizeChoice(MAX_TABLE_BOXES),
  atLeast: v.nullable(count(MAX_TABLE_BOXES)),
  blank: v.boolean(),
  /** Edited strategy tables, by the shape of their game, so that a change of size loses none. */
  tables: v.record(v.string(), v.array(EntrySchema)),
});

export type Lockers = v.InferOutput<typeof LockersSchema>;
export type SizeChoice = Lockers['game'];
export type Entry = v.InferOutput<typeof EntrySchema>;

export interface Sizes {
  boxes: number;
  players: number;
  tries: number;
}

export interface TabProps {
  work: State<Lockers>;
}

export const store = createStore('lockers', LockersSchema, {
  game: { boxes: 100, players: null, tries: null },
  small: { boxes: 4, players: null, tries: null },
  atLeast: null,
  blank: false,
  tables: {},
});

export const halfOf = (boxes: number) => Math.max(1, Math.floor(boxes / 2));

export function sizesOf({ boxes, players, tries }: SizeChoice, maxTries = boxes): Sizes {
  return {
    boxes,
    players: Math.min(players ?? boxes, boxes),
    tries: Math.min(tries ?? halfOf(boxes), boxes, maxTries),
  };
}

export const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);
