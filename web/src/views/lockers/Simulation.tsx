import { ChartLine, Play, Square } from 'lucide-preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { ask, type Chance } from '../../core/client';
import { useTask } from '../../core/hooks';
import type { RunOptions } from '../../core/pool';
import { formatChance, formatNumber, formatPercent } from '../../i18n/format';
import { reducedMotion } from '../../platform/media';
import { Plot, type PlotSpec } from '../../plots/Plot';
import { Legend } from '../../plots/Swatch';
import { announce, Button, Card, Empty, Problem, Select, Stat } from '../../ui';
import { MethodField, Setup, type Method } from './Setup';
import { sizesOf, type TabProps } from './state';
import { t } from './strings';

const LENGTHS = [1e3, 1e4, 1e5, 1e6, 1e7];
const USUAL_LENGTH = 1e5;
const FIRST_BATCH = 10;
/** Batches grow by this share of the games so far, which spaces them evenly on the plot. */
const GROWTH = 0.08;
/** A pause between batches, so that the eye can follow the line. */
const PAUSE_MS = 25;
/** The plot shows this far on each side of the exact chance. Early estimates may stray beyond. */
const SPREAD = 0.2;

interface Batch {
  games: number;
  wins: number;
  estimate: number;
  interval: [number, number];
  exact: Chance;
  seed: string;
}

async function simulate(
  game: object,
  games: number,
  options: RunOptions,
  show: (all: Batch[]) => void,
) {
  for (let batches: Batch[] = []; (batches.at(-1)?.games ?? 0) < games;) {
    const { games: played = 0, wins, seed } = batches.at(-1) ?? {};
    const more = played === 0 ? FIRST_BATCH : Math.ceil(played * GROWTH);
    const batch = await ask<Batch>(
      {
        command: 'lockers.simulate',
        ...game,
        games: Math.min(more, games - played),
        games_before: played,
        wins_before: wins,
        seed,
        timeout: 0,
      },
      { signal: options.signal },
    );
    batches = [...batches, batch];
    show(batches);
    if (!reducedMotion.peek()) await new Promise((resume) => setTimeout(resume, PAUSE_MS));
  }
}

function plotOf(batches: Batch[], exact: Chance, games: number, names: string[]): PlotSpec {
  const [estimateName = '', exactName = ''] = names;
  const x = batches.map((batch) => batch.games);
  const estimates = batches.map(({ estimate }) => estimate);
  const bound = (end: 0 | 1) => batches.map(({ interval }) => interval[end]);
  const across = [...new Set([...x, games])];
  return {
    logarithmicX: true,
    yRange: [Math.max(0, exact.p - SPREAD), Math.min(1, exact.p + SPREAD)],
    series: [
      { name: '', colour: 0, look: 'bound', x, y: bound(0) },
      { name: '', colour: 0, look: 'bound', x, y: bound(1) },
      {
        name: estimateName,
        look: 'trace',
        colour: 0,
        x,
        y: estimates,
        describe: (at) => formatPercent(estimates[at] ?? 0),
      },
      {
        name: exactName,
        colour: 1,
        look: 'guide',
        x: across,
        y: across.map(() => exact.p),
        describe: () => formatChance(exact),
      },
    ],
  };
}

function Progress({ batches, last, games }: { batches: Batch[]; last: Batch; games: number }) {
  const [estimate, exact] = [t.estimate(), t.exact()];
  const spec = useMemo(
    () => plotOf(batches, last.exact, games, [estimate, exact]),
    [batches, last, games, estimate, exact],
  );
  const [low, high] = last.interval;
  return (
    <Card class="lockers-simulation">
      <div class="columns">
        <Stat
          label={estimate}
          value={formatPercent(last.estimate)}
          detail={t.interval(formatPercent(low), formatPercent(high))}
        />
        <Stat label={exact} value={formatChance(last.exact)} />
        <Stat label={t.gamesPlayed()} value={formatNumber(last.games)} detail={t.wins(last.wins)} />
      </div>
      <Plot spec={spec} label={t.convergence()} xLabel={t.gamesPlayed()} />
      <Legend series={spec.series} />
    </Card>
  );
}

export function Simulation({ work }: TabProps) {
  const { boxes, players, tries } = sizesOf(work.value.game);
  const [strategy, setStrategy] = useState<Method>('cycle');
  const [games, setGames] = useState(USUAL_LENGTH);
  const [batches, setBatches] = useState<Batch[]>([]);
  const { start, cancel, reset, busy, error } = useTask<unknown>();
  useEffect(() => {
    reset();
    setBatches([]);
  }, [boxes, players, tries, strategy, games, reset]);

  const last = batches.at(-1);
  const spoken = last && !busy && t.simulated(last.games, formatPercent(last.estimate));
  useEffect(() => {
    if (spoken) announce(spoken);
  }, [spoken]);

  const run = () =>
    void start((options) =>
      simulate({ boxes, players, tries, strategy }, games, options, setBatches),
    );
  return (
    <div class="split">
      <Setup work={work}>
        <MethodField value={strategy} onChange={setStrategy} />
        <Select
          label={t.games()}
          value={games}
          options={LENGTHS.map((value) => ({ value, label: formatNumber(value) }))}
          onChange={setGames}
        />
        <Button large variant="primary" icon={busy ? Square : Play} onClick={busy ? cancel : run}>
          {busy ? t.stop() : t.simulate()}
        </Button>
        <Problem error={error} />
      </Setup>
      {last ? (
        <Progress {...{ batches, last, games }} />
      ) : (
        <Card class="lockers-simulation">
          <Empty icon={ChartLine}>{t.simulationStory()}</Empty>
        </Card>
      )}
    </div>
  );
}
