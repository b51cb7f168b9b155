/** How many `--series-N` tokens there are. */
const COLOURS = 8;
/** Once the colours run out, they return with the next dash pattern. */
const DASHES = [[], [8, 6], [2, 5]];

/** How many series can be told apart. */
export const DISTINCT_SERIES = COLOURS * DASHES.length;

export const seriesToken = (index: number) => `--series-${(index % COLOURS) + 1}` as const;
export const seriesColour = (index: number) => `var(${seriesToken(index)})`;
export const seriesDash = (index: number) => DASHES[Math.floor(index / COLOURS) % DASHES.length];
