import { useCallback, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { presentPositions, type SchoolClass } from '../../classes/model';
import { currentClass, updateClass } from '../../classes/store';
import { useReply, useTask } from '../../core/hooks';
import { reducedMotion } from '../../platform/media';
import { announce } from '../../ui';
import { changeRound, drawWinner, MAX_SLICES, roundRequest, type Round } from './actions';
import { chime, wakeSound } from './sound';
import { t } from './strings';

/** `won` follows a spin in this tab; after a reload the winner is shown without the fanfare. */
type Phase = 'still' | 'turning' | 'won' | 'dismissed';

/** The same array for as long as the names are the same, so that the wheel is not drawn again. */
function useSliceNames(group: SchoolClass, slices: number[]): string[] {
  const shown = slices.length > MAX_SLICES ? [] : slices;
  const key = JSON.stringify(shown.flatMap((position) => group.names[position] ?? []));
  return useMemo(() => JSON.parse(key) as string[], [key]);
}

/** The wheel's state for the current class, and what can be done to it. */
export function useWheel() {
  const group = currentClass.value;
  const { spin } = group;
  const [phase, setPhase] = useState<Phase>('still');
  const task = useTask();
  const turning = phase === 'turning';

  const inRound = group.removeWinners && group.round !== undefined && group.names.length > 0;
  const status = useReply<Round>(inRound ? roundRequest('status', group) : null);
  const round = inRound ? status.reply : undefined;
  const present = presentPositions(group);
  const slices = spin?.slices ?? (round && !round.complete ? round.waiting : present);
  const names = useSliceNames(group, slices);

  /** Until the wheel stops, the winner must still seem to be waiting. */
  const afterSpin = spin?.slices.filter((position) => turning || position !== spin.winner);
  const waiting = inRound ? (afterSpin ?? round?.waiting ?? present) : present;

  const onRest = useCallback(() => {
    const { spin: result, names: list } = currentClass.peek();
    setPhase(result ? 'won' : 'still');
    if (!result) return;
    const name = list[result.winner] ?? '';
    announce(result.last ? t.announceLast(name) : t.announceWinner(name));
    chime();
  }, []);

  const { reset } = task;
  useLayoutEffect(() => {
    setPhase('still');
    reset();
  }, [group.id, reset]);

  const idle = !turning && !task.busy;
  const start = () => {
    if (!idle) return;
    wakeSound();
    const onDrawn = () => (reducedMotion.peek() ? onRest() : setPhase('turning'));
    void task.start((options) => drawWinner(options, onDrawn));
  };
  const change = (action: 'undo' | 'reset', said: string) => {
    if (!idle) return;
    void task.start((options) => changeRound(action, options).then(() => announce(said)));
  };
  const forgetSpin = (fields: Partial<SchoolClass> = {}) =>
    updateClass(group.id, () => ({ ...fields, spin: undefined }));

  return {
    group,
    names,
    phase,
    present: present.length,
    waiting,
    error: task.error ?? status.error,
    canUndo: !turning && (inRound ? round?.can_undo === true : spin !== undefined),
    canRestore: !turning && (waiting.length < present.length || status.error !== undefined),
    spin: start,
    onRest,
    dismiss: () => setPhase('dismissed'),
    undo: () => (inRound ? change('undo', t.undone()) : forgetSpin()),
    // A round that the core cannot read has no reset but to be dropped.
    restore: () =>
      status.error ? forgetSpin({ round: undefined }) : change('reset', t.restored()),
    setRemoveWinners: (removeWinners: boolean) => forgetSpin({ removeWinners }),
  };
}

export type WheelState = ReturnType<typeof useWheel>;
