/** How many `--fill-N` colours styles/tokens.css has. */
export const FILLS = 8;

/** The colours repeat, so any index will do. */
export function fillColor(index: number): string {
  return `var(--fill-${(index % FILLS) + 1})`;
}
