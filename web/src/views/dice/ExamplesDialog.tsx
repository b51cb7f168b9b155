import { Dialog } from '../../ui';
import { EXAMPLES, withFlowingComments } from './examples';
import { t } from './strings';

interface Props {
  onPick: (program: string) => void;
  onClose: () => void;
}

export function ExamplesDialog({ onPick, onClose }: Props) {
  return (
    <Dialog wide title={t.examples()} onClose={onClose}>
      <div class="columns dice-examples">
        {EXAMPLES.map(({ game, topic, program }) => (
          <button key={program} type="button" onClick={() => onPick(withFlowingComments(program))}>
            <strong lang="en">{game}</strong>
            <span class="muted small">{topic()}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
