import './strategy.css';

import { RotateCcw, Sparkles } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import type { Chance } from '../../../core/client';
import { useReply, useTask } from '../../../core/hooks';
import { formatChance } from '../../../i18n/format';
import { announce, Busy, Button, Card, Notice, NumberField } from '../../../ui';
import { Problem, Stat, Switch, toast } from '../../../ui';
import { SizeFields } from '../SizeFields';
import { MAX_TABLE_BOXES, MAX_TABLE_TRIES, sizesOf, type Entry, type TabProps } from '../state';
import { Moves } from './Moves';
import { t } from './strings';

/** A variant's best chance takes a search, which must not hold up the score of each edit. */
const SCORE_SECONDS = 2;
/** After this long the solver gives the best that it has found. */
const SOLVE_SECONDS = 20;

interface Score {
  win: Chance;
  wins: string;
  layouts: string;
  optimal: boolean | null;
  best: Chance;
  best_by: 'theorem' | 'search' | 'unfinished search';
  relabelled_cycle: boolean;
}

interface Solution {
  best: Chance;
  bound: Chance;
  cycle: Chance;
  proved: boolean;
  table: Entry[];
}

function judgement({ optimal, relabelled_cycle }: Score): string {
  const rank = optimal === null ? t.unbeaten() : optimal ? t.optimal() : t.beaten();
  return relabelled_cycle ? `${t.isCycle()} ${rank}` : rank;
}

function Scored({ score }: { score: Score }) {
  const spoken = `${t.score()}: ${formatChance(score.win)}`;
  useEffect(() => announce(spoken), [spoken]);
  return (
    <Card class="lockers-figures">
      <Stat
        large
        label={t.score()}
        value={formatChance(score.win)}
        detail={t.winsOf(Number(score.wins), Number(score.layouts))}
      />
      <Stat
        label={score.best_by === 'unfinished search' ? t.bestKnown() : t.bestPossible()}
        value={formatChance(score.best)}
        detail={judgement(score)}
      />
    </Card>
  );
}

function Solved({ solution: { best, bound, cycle, proved } }: { solution: Solution }) {
  return (
    <Notice tone={proved ? 'success' : 'warning'}>
      {proved ? t.proved(best.fraction) : t.unproved(best.fraction, bound.fraction)}{' '}
      {best.fraction !== cycle.fraction && t.beatsCycle(cycle.fraction)}
    </Notice>
  );
}

export function Strategy({ work }: TabProps) {
  const { small, atLeast, tables } = work.value;
  const sizes = sizesOf(small, MAX_TABLE_TRIES);
  const { boxes, players, tries } = sizes;
  const blank = work.value.blank && players < boxes;
  const game = { ...sizes, blank, at_least: Math.min(atLeast ?? players, players) };
  const shape = [boxes, players, tries, blank ? 'blank' : 'numbered'].join(' ');

  const standard = useReply<{ table: Entry[] }>({ command: 'lockers.table', ...sizes, blank });
  const table = tables[shape] ?? (standard.fresh ? standard.reply?.table : undefined);
  const score = useReply<Score>(
    table ? { command: 'lockers.evaluate', ...game, table, timeout: SCORE_SECONDS } : null,
  );
  const solver = useTask<Solution>();
  const { reset } = solver;
  useEffect(reset, [shape, game.at_least, reset]);

  const save = (entries: Entry[]) =>
    work.update((old) => ({ ...old, tables: { ...old.tables, [shape]: entries } }));
  const replace = (entries: Entry[] | undefined) => {
    if (!entries) return;
    const edited = tables[shape];
    save(entries);
    if (edited) toast(t.replaced(), { label: t.undo(), run: () => save(edited) });
  };
  const solve = async () => {
    const found = await solver.start({ command: 'lockers.solve', ...game, timeout: SOLVE_SECONDS });
    replace(found?.table);
  };
  const restore = (
    <Button
      icon={RotateCcw}
      disabled={!standard.fresh}
      onClick={() => replace(standard.reply?.table)}
    >
      {t.reset()}
    </Button>
  );
  return (
    <div class="split">
      <Card>
        <SizeFields
          value={small}
          maxBoxes={MAX_TABLE_BOXES}
          maxTries={MAX_TABLE_TRIES}
          onChange={(chosen) => work.patch({ small: chosen })}
        />
        <NumberField
          label={t.atLeast()}
          hint={t.atLeastHint()}
          value={game.at_least}
          min={1}
          max={players}
          onChange={(chosen) => work.patch({ atLeast: chosen === players ? null : chosen })}
        />
        <Switch
          label={t.blank()}
          value={blank}
          disabled={players === boxes}
          onChange={(chosen) => work.patch({ blank: chosen })}
        />
        <Button large variant="primary" icon={Sparkles} onClick={() => void solve()}>
          {t.solve()}
        </Button>
        <Busy task={solver} />
        <Problem error={solver.error} />
        {solver.reply && <Solved solution={solver.reply} />}
      </Card>
      <div class="stack">
        <Problem error={standard.error ?? score.error} />
        {score.reply && !score.error && <Scored score={score.reply} />}
        <Card title={t.table()} actions={restore}>
          <p class="muted">{t.tableHint()}</p>
          {table && <Moves table={table} sizes={sizes} onChange={save} />}
        </Card>
      </div>
    </div>
  );
}
