import { Lock } from 'lucide-preact';
import { settledClass } from '../../../classes/intake';
import { presentPositions, roster } from '../../../classes/model';
import { ClassArea } from '../../../classes/panel/ClassArea';
import { ClassPanel } from '../../../classes/panel/ClassPanel';
import { titleOf } from '../../../classes/store';
import { MAX_NAMES } from '../../../classes/limits';
import { ask } from '../../../core/client';
import { useTask } from '../../../core/hooks';
import type { RunOptions } from '../../../core/pool';
import { announce, Button, Card, NumberField, Problem, Segmented } from '../../../ui';
import { KINDS, witnessed, type Commitment } from './state';
import { t } from './strings';

const FEWEST_DICE = 5;
const MOST_DICE = 30;

async function fix(options: RunOptions): Promise<void> {
  const group = await settledClass();
  const { kind, count, dice } = witnessed.value.plan;
  const request = {
    command: kind,
    ...roster(group),
    count: kind === 'shuffle' ? undefined : count,
    commit: `${dice}d6`,
  };
  const { commitment } = await ask<{ commitment: Commitment }>(request, options);
  const present = presentPositions(group).length;
  witnessed.patch({ fixed: { commitment, source: titleOf(group), present, entropy: '' } });
  announce(t.announceFixed());
}

export function Prepare() {
  const { plan } = witnessed.value;
  const task = useTask();
  const change = (fields: Partial<typeof plan>) =>
    witnessed.patch({ plan: { ...plan, ...fields } });

  return (
    <ClassArea class="split history-prepare">
      <ClassPanel />
      <Card title={t.prepareTitle()}>
        <p class="muted">{t.why()}</p>
        <Segmented
          label={t.whatToDraw()}
          value={plan.kind}
          onChange={(kind) => change({ kind, count: kind === 'teams' ? 2 : 1 })}
          options={KINDS.map((kind) => ({ value: kind, label: t[kind]() }))}
        />
        <div class="columns">
          {plan.kind !== 'shuffle' && (
            <NumberField
              label={plan.kind === 'pick' ? t.winners() : t.teamCount()}
              value={plan.count}
              min={1}
              max={MAX_NAMES}
              onChange={(count) => change({ count })}
            />
          )}
          <NumberField
            label={t.diceCount()}
            value={plan.dice}
            min={FEWEST_DICE}
            max={MOST_DICE}
            onChange={(dice) => change({ dice })}
          />
        </div>
        <Problem error={task.error} />
        <Button variant="primary" large icon={Lock} onClick={() => void task.start(fix)}>
          {t.fix()}
        </Button>
      </Card>
    </ClassArea>
  );
}
