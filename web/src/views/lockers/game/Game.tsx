import './game.css';

import { Grid3x3, Shuffle } from 'lucide-preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { ask } from '../../../core/client';
import { useTask } from '../../../core/hooks';
import { Button, Card, Empty, Problem, Segmented, Switch } from '../../../ui';
import { MethodField, Setup, type Method } from '../Setup';
import { sizesOf, type TabProps } from '../state';
import { t } from '../strings';
import { Playback } from './Playback';
import type { Played } from './timeline';

/** Fifteen by fifteen. Smaller boxes cannot hold a legible number on a phone. */
const MAX_SHOWN_BOXES = 225;

export function Game({ work }: TabProps) {
  const { boxes, players, tries } = sizesOf(work.value.game);
  const [rules, setRules] = useState<Played['rules']>('closed');
  const [strategy, setStrategy] = useState<Method>('cycle');
  const [coloured, setColoured] = useState(true);
  const [shuffles, setShuffles] = useState(0);
  // The seed is kept, so that other rules or another method meet the same layout.
  const seed = useRef<string>();
  const { start, reply, error } = useTask<{ game: Played; key: string }>();
  const fits = boxes <= MAX_SHOWN_BOXES;

  useEffect(() => {
    if (!fits) return;
    const request = { command: 'lockers.play', boxes, players, tries, rules, strategy };
    void start(async (options) => {
      const game = await ask<Played>({ ...request, seed: seed.current }, options);
      seed.current = game.seed;
      return { game, key: JSON.stringify([request, game.seed]) };
    });
  }, [boxes, players, tries, rules, strategy, shuffles, fits, start]);

  const shuffle = () => {
    seed.current = undefined;
    setShuffles(shuffles + 1);
  };
  return (
    <div class="split lockers-result-first">
      <Setup work={work}>
        <MethodField value={strategy} onChange={setStrategy} />
        <Segmented
          label={t.rules()}
          hint={rules === 'closed' ? t.closedStory() : t.openStory()}
          value={rules}
          options={(['closed', 'open'] as const).map((value) => ({ value, label: t[value]() }))}
          onChange={setRules}
        />
        <Switch label={t.colourCycles()} value={coloured} onChange={setColoured} />
        <Button icon={Shuffle} onClick={shuffle}>
          {t.shuffle()}
        </Button>
        <Problem error={error} />
      </Setup>
      {fits ? (
        reply && <Playback key={reply.key} game={reply.game} coloured={coloured} />
      ) : (
        <Card>
          <Empty icon={Grid3x3}>{t.tooManyToShow(MAX_SHOWN_BOXES)}</Empty>
        </Card>
      )}
    </div>
  );
}
