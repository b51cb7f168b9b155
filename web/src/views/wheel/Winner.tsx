import './winner.css';

import { X } from 'lucide-preact';
import { Button } from '../../ui';
import { fillColor } from '../../ui/fills';
import { fontLoaded, widthInEms } from './labels';
import { t } from './strings';

const CONFETTI_PIECES = 56;
/** Steps of this angle never line up, so the pieces scatter evenly without random numbers. */
const GOLDEN_ANGLE = 137.508;

export function Confetti() {
  return (
    <div class="confetti" aria-hidden>
      {Array.from({ length: CONFETTI_PIECES }, (_, piece) => {
        const radians = (piece * GOLDEN_ANGLE * Math.PI) / 180;
        const reach = 0.25 + 0.75 * Math.sqrt(piece / CONFETTI_PIECES);
        const style = {
          '--x': Math.cos(radians) * reach,
          '--y': Math.sin(radians) * reach,
          background: fillColor(piece),
        };
        return <i key={piece} style={style} />;
      })}
    </div>
  );
}

interface Props {
  name: string;
  color: string;
  /** Nobody is left after this one. */
  last: boolean;
  onClose: () => void;
}

export function Winner({ name, color, last, onClose }: Props) {
  const ems = fontLoaded.value ? widthInEms(name) : name.length;
  return (
    <div class="winner" style={{ '--color': color, '--ems': ems }}>
      {last && <span class="winner-note">{t.lastOne()}</span>}
      <bdi class="winner-name">{name}</bdi>
      <Button icon={X} iconOnly onClick={onClose}>
        {t.hideWinner()}
      </Button>
    </div>
  );
}
