import { useMemo } from 'preact/hooks';
import { RADIUS, sliceColor, slicePath } from './geometry';
import { fitLabels, fontLoaded, LABEL_END, LINE_HEIGHT, type Label } from './labels';

/** Past this many slices, the lines between them and the pegs on the rim would crowd out the colour. */
const MAX_WITH_PEGS = 72;
const BLANK_SLICES = 8;

/** Keeps a right-to-left name's direction from moving it along the slice. */
const isolate = (text: string) => `\u2068${text}\u2069`;

function drawLabel({ lines, size }: Label) {
  return lines.map((line, row) => (
    <text
      key={row}
      x={LABEL_END}
      y={(row - (lines.length - 1) / 2) * LINE_HEIGHT * size}
      dy="0.35em"
      font-size={size}
    >
      {isolate(line)}
    </text>
  ));
}

function drawSlices(names: string[], labelled: boolean) {
  const count = names.length;
  const labels = labelled ? fitLabels(names) : [];
  const path = slicePath(count);
  return names.map((name, slice) => (
    <g key={slice} class="wheel-slice" transform={`rotate(${(slice * 360) / count})`}>
      <title>{name}</title>
      <path d={path} fill={sliceColor(slice, count)} />
      {labels[slice] && drawLabel(labels[slice])}
    </g>
  ));
}

function drawDividers(count: number) {
  if (count < 2 || count > MAX_WITH_PEGS) return null;
  return Array.from({ length: count }, (_, slice) => (
    <g key={slice} transform={`rotate(${((slice + 0.5) * 360) / count})`}>
      <line x2={RADIUS} />
      <circle cx={RADIUS + 10.5} r={4.5} />
    </g>
  ));
}

/** The part of the wheel that turns. `names` must keep its identity while its content is the same. */
export function Face({ names, winner }: { names: string[]; winner?: number }) {
  const labelled = fontLoaded.value;
  const count = names.length;
  const slices = useMemo(() => drawSlices(names, labelled), [names, labelled]);
  const dividers = useMemo(() => drawDividers(count || BLANK_SLICES), [count]);

  return (
    <svg
      class={count > MAX_WITH_PEGS ? 'wheel-face crowded' : 'wheel-face'}
      viewBox={`${-RADIUS} ${-RADIUS} ${2 * RADIUS} ${2 * RADIUS}`}
      aria-hidden
    >
      <circle class="wheel-blank" r={RADIUS} />
      <g>{slices}</g>
      {winner !== undefined && (
        <path
          class="wheel-shade"
          d={slicePath(1) + slicePath(count)}
          transform={`rotate(${(winner * 360) / count})`}
        />
      )}
      <g class="wheel-dividers">{dividers}</g>
    </svg>
  );
}
