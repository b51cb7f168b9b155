import type { Entry } from '../state';

/** Whether `later` is reached through `earlier`: the same player, having seen that and more. */
export function follows(later: Entry, earlier: Entry): boolean {
  return (
    later.player === earlier.player &&
    later.seen.length > earlier.seen.length &&
    earlier.seen.every((token, index) => later.seen[index] === token)
  );
}

/**
 * The table with `entry` opening `box`. Later moves that opened that box take the one given up,
 * so that a single edit never leaves a player opening a box twice.
 */
export function withBox(table: Entry[], entry: Entry, box: number): Entry[] {
  return table.map((other) => {
    if (other === entry) return { ...entry, open: box };
    return follows(other, entry) && other.open === box ? { ...other, open: entry.open } : other;
  });
}
