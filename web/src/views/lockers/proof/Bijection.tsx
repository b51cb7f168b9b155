import { Shuffle } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { useTask } from '../../../core/hooks';
import { Button, Card, Notice, Problem } from '../../../ui';
import { coloursOf, cycleColour } from '../cycles';
import { t } from './strings';

/** The example of the manual, whose pieces have three different lengths. */
const FIRST_RECORD = [2, 5, 1, 3, 6, 4];

interface Paired {
  record: number[];
  layout: number[];
  cycles: number[][];
  longest: number;
}

type Side = 'record' | 'layout';

/** A record and its layout. Swapping two tokens on either side changes the other. */
export function Bijection({ boxes, tries }: { boxes: number; tries: number }) {
  const { start, reply, error } = useTask<Paired>();
  const [held, setHeld] = useState<{ side: Side; token: number }>();
  useEffect(() => {
    const given = boxes === FIRST_RECORD.length ? { record: FIRST_RECORD } : { boxes };
    setHeld(undefined);
    void start({ command: 'lockers.bijection', ...given });
  }, [boxes, start]);
  if (!reply) return <Problem error={error} />;

  const colours = coloursOf(reply.cycles);
  const press = (side: Side, token: number) => {
    setHeld(held?.side === side ? undefined : { side, token });
    if (held?.side !== side) return;
    const swap = (each: number) =>
      each === token ? held.token : each === held.token ? token : each;
    void start({ command: 'lockers.bijection', [side]: reply[side].map(swap) });
  };
  const tokens = (side: Side) =>
    reply[side].map((token, index) => {
      const endsPiece = side === 'record' && reply.cycles.some((cycle) => cycle.at(-1) === token);
      return (
        <div key={index} class={endsPiece ? 'lockers-cut' : undefined}>
          {side === 'layout' && <span class="muted small">{index + 1}</span>}
          <button
            type="button"
            class="lockers-token"
            style={{ background: colours.get(token) }}
            aria-label={side === 'layout' ? t.tokenInBox(token, index + 1) : undefined}
            aria-pressed={held?.side === side && held.token === token}
            onClick={() => press(side, token)}
          >
            {token}
          </button>
        </div>
      );
    });
  const shuffle = (
    <Button icon={Shuffle} onClick={() => void start({ command: 'lockers.bijection', boxes })}>
      {t.another()}
    </Button>
  );
  const wins = reply.longest <= tries;
  return (
    <Card title={t.bijection()} actions={shuffle}>
      <p class="muted">{t.swapHint()}</p>
      <div role="group" aria-label={t.record()} class="lockers-side">
        <h3>{t.recordStory()}</h3>
        <div class="lockers-tokens">{tokens('record')}</div>
      </div>
      <div class="lockers-side">
        <h3>{t.cyclesStory()}</h3>
        <div class="row">
          {reply.cycles.map((cycle, index) => (
            <span key={index} class="lockers-loop" style={{ borderColor: cycleColour(index) }}>
              {cycle.join(' → ')} <span aria-hidden>↺</span>
            </span>
          ))}
        </div>
      </div>
      <div role="group" aria-label={t.layout()} class="lockers-side">
        <h3>{t.layoutStory()}</h3>
        <div class="lockers-tokens">{tokens('layout')}</div>
      </div>
      <Notice tone={wins ? 'success' : 'warning'}>
        {wins ? t.bothWin(reply.longest, tries) : t.bothLose(reply.longest, tries)}
      </Notice>
      <Problem error={error} />
    </Card>
  );
}
