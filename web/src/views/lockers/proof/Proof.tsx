import './proof.css';

import { CircleCheck, CircleX, ListChecks } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { useTask } from '../../../core/hooks';
import { announce, Busy, Button, Card, NumberField, Problem } from '../../../ui';
import { halfOf } from '../state';
import { t as shared } from '../strings';
import { Bijection } from './Bijection';
import { t } from './strings';

const FIRST_BOXES = 6;
/** Playing all 362,880 layouts of nine boxes, many times over, takes a browser some seconds. */
const MAX_BOXES = 9;

type Count = string | number;

interface Proved {
  holds: boolean;
  layouts: Count;
  strategies: Count;
  cycle_wins: Count;
  no_harder: { holds: boolean; closed_wins: Count; also_open_wins: Count };
  same_for_all: { holds: boolean; fewest_open_wins: Count; most_open_wins: Count };
  paired: { holds: boolean; open_wins: Count; paired_wins: Count };
}

function evidenceOf({ no_harder, same_for_all, paired, layouts, strategies }: Proved) {
  const { fewest_open_wins: fewest, most_open_wins: most } = same_for_all;
  const counts = (...all: Count[]) => all.map(Number);
  return [
    {
      ...no_harder,
      text: t.noHarderCount(...counts(no_harder.also_open_wins, no_harder.closed_wins)),
    },
    { ...same_for_all, text: t.sameCount(...counts(strategies, layouts, fewest, most)) },
    { ...paired, text: t.pairedCount(...counts(paired.paired_wins, paired.open_wins)) },
  ];
}

function Steps({ proved }: { proved?: Proved }) {
  const steps = [
    [t.noHarder(), t.noHarderStory()],
    [t.same(), t.sameStory()],
    [t.paired(), t.pairedStory()],
  ];
  const evidence = proved ? evidenceOf(proved) : [];
  return (
    <ol class="lockers-steps">
      {steps.map(([title, story], index) => {
        const found = evidence[index];
        return (
          <li key={index}>
            <h3>{title}</h3>
            <p>{story}</p>
            {found && (
              <p class={`lockers-evidence ${found.holds ? 'holds' : 'fails'}`}>
                {found.holds ? <CircleCheck aria-hidden /> : <CircleX aria-hidden />}
                {found.text}
              </p>
            )}
          </li>
        );
      })}
    </ol>
  );
}

const verdict = ({ holds, cycle_wins, layouts }: Proved) =>
  holds ? t.holds(Number(cycle_wins), Number(layouts)) : t.fails();

export function Proof() {
  const [boxes, setBoxes] = useState(FIRST_BOXES);
  const [chosenTries, setTries] = useState<number>();
  const tries = Math.min(chosenTries ?? halfOf(boxes), boxes);
  const task = useTask<Proved>();
  const { reset, reply } = task;
  useEffect(reset, [boxes, tries, reset]);

  const prove = async () => {
    const proved = await task.start({ command: 'lockers.prove', boxes, tries, timeout: 0 });
    if (proved) announce(verdict(proved));
  };
  return (
    <div class="split lockers-proof">
      <Card title={t.claim()}>
        <p>{t.openGame()}</p>
        <Steps proved={reply} />
        <p class="lockers-conclusion">{reply ? verdict(reply) : t.conclusion()}</p>
        <Button variant="primary" icon={ListChecks} onClick={() => void prove()}>
          {t.check(boxes)}
        </Button>
        <Busy task={task} />
        <Problem error={task.error} />
      </Card>
      <div class="stack">
        <Card>
          <div class="columns">
            <NumberField
              label={shared.boxesField()}
              value={boxes}
              min={2}
              max={MAX_BOXES}
              onChange={setBoxes}
            />
            <NumberField
              label={shared.triesField()}
              value={tries}
              min={1}
              max={boxes}
              onChange={setTries}
            />
          </div>
        </Card>
        <Bijection boxes={boxes} tries={tries} />
      </div>
    </div>
  );
}
