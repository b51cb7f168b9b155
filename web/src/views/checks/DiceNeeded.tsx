import { useState } from 'preact/hooks';
import type { Chance } from '../../core/client';
import { useReply } from '../../core/hooks';
import { formatChance } from '../../i18n/format';
import { Card, NumberField, Problem } from '../../ui';
import { thresholdOf, type Check } from './state';
import { t } from './strings';

const USUAL_TARGET = 90;
/** This answer can take longer than the others, so it waits for the typing to stop. */
const DELAY_MS = 100;

export function DiceNeeded({ check }: { check: Check }) {
  const [target, setTarget] = useState(USUAL_TARGET);
  const { need, sides } = check;
  const { reply, error } = useReply<{ dice: number; pass: Chance }>(
    { command: 'check.dice_needed', need, sides, on: thresholdOf(check), chance: `${target}%` },
    DELAY_MS,
  );
  return (
    <Card title={t.howMany()} class="checks-needed">
      <div class="columns">
        <NumberField label={t.target()} value={target} min={1} max={99} onChange={setTarget} />
        {reply && !error && (
          <output class="stat">
            <span class="stat-value">{t.diceCount(reply.dice)}</span>
            <span class="muted small">{t.gives(formatChance(reply.pass))}</span>
          </output>
        )}
      </div>
      <Problem error={error} tone="warning" />
    </Card>
  );
}
