import { classes } from '../../../ui/classes';
import { coloursOf, cycleColour, longestFirst } from '../cycles';
import { t } from '../strings';
import type { Moment, Played } from './timeline';

/** The rest are short, and are summed up in a line. */
const MOST_CYCLES_LISTED = 8;

/** With fewer, a handful of boxes would be huge. */
const FEWEST_COLUMNS = 5;

interface Props {
  game: Played;
  moment: Moment;
  coloured: boolean;
}

export function Board({ game, moment, coloured }: Props) {
  const { active, leftOpen, finished } = moment;
  const colours = coloursOf(longestFirst(game.cycles));
  const opened = new Set(active?.turn.opened.slice(0, active.moves));
  const latest = active?.turn.opened[active.moves - 1];
  const over = !active && finished > 0;
  const columns = Math.max(FEWEST_COLUMNS, Math.ceil(Math.sqrt(game.layout.length)));
  return (
    <div class="lockers-board" role="img" aria-label={t.board()} style={{ '--columns': columns }}>
      {game.layout.map((token, index) => {
        const box = index + 1;
        const open = over || opened.has(box) || leftOpen.has(box);
        const found = open && token === active?.player;
        return (
          <div
            key={box}
            class={classes(
              'lockers-box',
              open && 'open',
              box === latest && 'latest',
              found && 'found',
            )}
            style={coloured ? { '--cycle': colours.get(box) } : undefined}
          >
            <span>{box}</span>
            {open && <strong>{token}</strong>}
          </div>
        );
      })}
    </div>
  );
}

export function Players({ game, moment }: Omit<Props, 'coloured'>) {
  const done = game.players.slice(0, moment.finished);
  const succeeded = done.filter((turn) => turn.succeeded).length;
  return (
    <div class="lockers-panel">
      <h3>{t.tally(succeeded, done.length - succeeded)}</h3>
      <div class="lockers-players" aria-hidden>
        {game.players.map((turn, index) => {
          const result = index < moment.finished && (turn.succeeded ? 'succeeded' : 'failed');
          return (
            <span
              key={index}
              class={classes(result, index + 1 === moment.active?.player && 'active')}
            />
          );
        })}
      </div>
    </div>
  );
}

/** Each cycle's length against the number of tries. */
export function Cycles({ game }: { game: Played }) {
  const cycles = longestFirst(game.cycles);
  const share = (length: number) => `${(100 * length) / game.layout.length}%`;
  return (
    <div class="lockers-panel">
      <h3>{t.cycleLengths()}</h3>
      <ul class="lockers-cycles" style={{ '--limit': share(game.tries) }}>
        {cycles.slice(0, MOST_CYCLES_LISTED).map(({ length }, index) => (
          <li key={index} class={length > game.tries ? 'long' : undefined}>
            {length}
            <div>
              <div style={{ width: share(length), background: cycleColour(index) }} />
            </div>
          </li>
        ))}
      </ul>
      <p class="muted small">
        {cycles.length > MOST_CYCLES_LISTED &&
          `${t.moreCycles(cycles.length - MOST_CYCLES_LISTED)} `}
        {t.limitLine(game.tries)}
      </p>
    </div>
  );
}
