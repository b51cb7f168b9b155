import { fillColor } from '../../ui/fills';

export const longestFirst = (cycles: number[][]) => [...cycles].sort((a, b) => b.length - a.length);

/** Neighbours in the palette are alike, so successive cycles take every third colour. */
export const cycleColour = (index: number) => fillColor(3 + 3 * index);

/** The colour of each box, and so of the token with its number. */
export function coloursOf(cycles: number[][]): Map<number, string> {
  return new Map(cycles.flatMap((cycle, index) => cycle.map((box) => [box, cycleColour(index)])));
}
