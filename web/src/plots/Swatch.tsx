import './plots.css';

import { seriesColour, seriesDash } from './colours';
import type { Series } from './options';

/** A sample of a series' line. */
export function Swatch({ colour, dashed }: { colour: number; dashed?: boolean }) {
  const dashes = dashed ? [6, 6] : (seriesDash(colour) ?? []);
  return (
    <svg class="swatch" viewBox="0 0 20 8" aria-hidden>
      <path d="M2 4h16" stroke={seriesColour(colour)} stroke-dasharray={dashes.join(' ')} />
    </svg>
  );
}

/** Names the series of a plot. Those that the tooltip leaves out are left out here too. */
export function Legend(props: { series: Series[] }) {
  return (
    <ul class="legend">
      {props.series
        .filter(({ describe }) => describe)
        .map(({ name, colour, look }) => (
          <li key={name}>
            <Swatch colour={colour} dashed={look === 'guide'} />
            {name}
          </li>
        ))}
    </ul>
  );
}
