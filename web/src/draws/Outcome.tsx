import './outcome.css';

import { fillColor } from '../ui/fills';
import { itemsOf, teamsOf, type Result } from './describe';
import { kindOf } from './receipt';
import { t } from './strings';

/** So many results can each be large. More become a compact list. */
const MAX_TILES = 12;

/** Every third colour, so that neighbours differ clearly. */
const fill = (index: number) => ({ '--color': fillColor(index * 3) });

const longest = (texts: string[]) => texts.reduce((most, text) => Math.max(most, text.length), 1);

function Teams({ teams }: { teams: string[][] }) {
  return (
    <div class="teams" style={{ '--length': longest(teams.flat()) }}>
      {teams.map((team, index) => (
        <section key={index} class="team" style={fill(index)}>
          <h3>
            {t.team(index + 1)}
            <span aria-hidden>{team.length}</span>
          </h3>
          <ul>
            {team.map((name, place) => (
              <li key={place}>
                <bdi>{name}</bdi>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

/** A draw's result, large enough for a class to read. It shows nothing of the conditions. */
export function Outcome({ draw }: { draw: Result }) {
  const teams = teamsOf(draw);
  if (teams) return <Teams teams={teams} />;

  const items = itemsOf(draw);
  const numbers = kindOf(draw) === 'number' || kindOf(draw) === 'roll';
  const large = items.length <= MAX_TILES && kindOf(draw) !== 'shuffle';
  const look = large ? 'tiles' : numbers ? 'chips' : 'ranking';
  return (
    <ol class={`outcome ${look}`} style={{ '--count': items.length, '--length': longest(items) }}>
      {items.map((item, index) => (
        <li key={index} style={large ? fill(index) : undefined}>
          <bdi>{item}</bdi>
        </li>
      ))}
    </ol>
  );
}
