import { LoaderPinwheel } from 'lucide-preact';
import { ClassArea } from '../../classes/panel/ClassArea';
import { ClassPanel } from '../../classes/panel/ClassPanel';
import type { View } from '../view';
import { Stage } from './Stage';
import { t } from './strings';
import { useWheel } from './useWheel';

function WheelView() {
  const state = useWheel();
  return (
    <ClassArea class="wheel-view">
      <Stage wheel={state} />
      <div class="wheel-side" inert={state.phase === 'turning'}>
        <ClassPanel waiting={state.waiting} />
      </div>
    </ClassArea>
  );
}

export const wheel: View = {
  id: 'wheel',
  title: t.title,
  icon: LoaderPinwheel,
  Component: WheelView,
};
