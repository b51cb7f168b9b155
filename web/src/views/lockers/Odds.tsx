import { useEffect, useMemo } from 'preact/hooks';
import type { Chance } from '../../core/client';
import { useReply } from '../../core/hooks';
import { formatChance } from '../../i18n/format';
import { Fraction } from '../../plots/Fraction';
import { Plot, type Series } from '../../plots/Plot';
import { Legend } from '../../plots/Swatch';
import { announce, Busy, Card, Problem, Stat } from '../../ui';
import { Setup } from './Setup';
import { halfOf, sizesOf, type Sizes, type TabProps } from './state';
import { t } from './strings';

const CURVE_POINTS = 100;
/** The chances of every number of winners cost far more than the team's. */
const MAX_BOXES_FOR_WINNERS = 200;
const DELAY_MS = 120;

interface Pair {
  cycle: Chance;
  random: Chance;
}

interface OddsReply extends Sizes, Pair {
  harmonic?: { from: number; to: number };
  winners?: Chance[];
  random_winners?: Chance[];
}

function series(name: string, colour: number, x: number[], chances: Chance[]): Series {
  const labels = chances.map(formatChance);
  return { name, colour, x, y: chances.map(({ p }) => p), describe: (at) => labels[at] ?? '' };
}

function bothMethods(x: number[], cycle: Chance[], random: Chance[]): Series[] {
  return [series(t.cycle(), 0, x, cycle), series(t.random(), 1, x, random)];
}

function harmonicSum({ from, to }: { from: number; to: number }): string {
  const terms = [...new Set([from, from + 1, to])].filter((term) => term >= from && term <= to);
  const parts = terms.map((term) => `1/${term}`);
  if (to - from > 2) parts.splice(2, 0, '…');
  return ['1', ...parts].join(' − ');
}

function Figures({ odds }: { odds: OddsReply }) {
  const spoken = `${t.cycle()}: ${formatChance(odds.cycle)}`;
  useEffect(() => announce(spoken), [spoken]);
  const exactly = (
    <>
      <Fraction text={odds.cycle.fraction} />
      {odds.harmonic && <span class="fraction"> = {harmonicSum(odds.harmonic)}</span>}
    </>
  );
  return (
    <Card class="lockers-figures">
      <Stat large label={t.cycleWins()} value={formatChance(odds.cycle)} detail={exactly} />
      <Stat
        label={t.randomWins()}
        value={formatChance(odds.random)}
        detail={<Fraction text={odds.random.fraction} />}
      />
    </Card>
  );
}

function Curve({ sizes, onPick }: { sizes: Sizes; onPick: (tries: number) => void }) {
  const { boxes, players, tries } = sizes;
  const step = Math.ceil(boxes / CURVE_POINTS);
  // Counted back from the last, so that the curve ends at certainty.
  const from = ((boxes - 1) % step) + 1;
  const curve = useReply<{ rows: (Sizes & Pair)[] }>(
    { command: 'lockers.curve', boxes, players, from, step },
    DELAY_MS,
  );
  const rows = curve.reply?.rows;
  const spec = useMemo(() => {
    if (!rows) return undefined;
    const column = <Key extends keyof (Sizes & Pair)>(key: Key) => rows.map((row) => row[key]);
    return {
      series: bothMethods(column('tries'), column('cycle'), column('random')),
      marker: tries,
    };
  }, [rows, tries]);
  return (
    <Card title={t.curve()} actions={spec && <Legend series={spec.series} />}>
      <Busy task={curve} />
      <Problem error={curve.error} />
      {spec && <Plot spec={spec} label={t.curve()} xLabel={t.triesField()} onPick={onPick} />}
    </Card>
  );
}

function Winners({ cycle, random }: { cycle: Chance[]; random: Chance[] }) {
  const spec = useMemo(
    () => ({ series: bothMethods([...cycle.keys()], cycle, random) }),
    [cycle, random],
  );
  return (
    <Card title={t.winners()} actions={<Legend series={spec.series} />}>
      <p class="muted">{t.winnersStory()}</p>
      <Plot spec={spec} label={t.winners()} xLabel={t.winnersAxis()} />
    </Card>
  );
}

export function Odds({ work }: TabProps) {
  const { game } = work.value;
  const sizes = sizesOf(game);
  const winners = sizes.boxes <= MAX_BOXES_FOR_WINNERS;
  const odds = useReply<OddsReply>({ command: 'lockers.odds', ...sizes, winners }, DELAY_MS);
  const pick = (tries: number) =>
    work.patch({ game: { ...game, tries: tries === halfOf(game.boxes) ? null : tries } });
  const { reply } = odds;
  return (
    <div class="split">
      <Setup work={work}>
        <p>{t.puzzle(sizes.boxes, sizes.players, sizes.tries)}</p>
        <p>{t.trick()}</p>
      </Setup>
      <div class="stack">
        <Problem error={odds.error} />
        {reply && <Figures odds={reply} />}
        <Curve sizes={sizes} onPick={pick} />
        {reply?.winners && reply.random_winners && (
          <Winners cycle={reply.winners} random={reply.random_winners} />
        )}
      </div>
    </div>
  );
}
