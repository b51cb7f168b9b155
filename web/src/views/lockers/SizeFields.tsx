import { NumberField } from '../../ui';
import { halfOf, sizesOf, type SizeChoice } from './state';
import { t } from './strings';

interface Props {
  value: SizeChoice;
  onChange: (value: SizeChoice) => void;
  maxBoxes: number;
  maxTries?: number;
}

export function SizeFields({ value, onChange, maxBoxes, maxTries = maxBoxes }: Props) {
  const { boxes, players, tries } = sizesOf(value, maxTries);
  const patch = (fields: Partial<SizeChoice>) => onChange({ ...value, ...fields });
  return (
    <div class="lockers-sizes">
      <NumberField
        label={t.boxesField()}
        value={boxes}
        min={1}
        max={maxBoxes}
        onChange={(chosen) => patch({ boxes: chosen })}
      />
      <NumberField
        label={t.playersField()}
        value={players}
        min={1}
        max={boxes}
        onChange={(chosen) => patch({ players: chosen === boxes ? null : chosen })}
      />
      <NumberField
        label={t.triesField()}
        value={tries}
        min={1}
        max={Math.min(boxes, maxTries)}
        onChange={(chosen) => patch({ tries: chosen === halfOf(boxes) ? null : chosen })}
      />
    </div>
  );
}
