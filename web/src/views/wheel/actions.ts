// What the wheel asks of the core. Each outcome is saved before anything moves, so a reload in
// mid-spin loses nothing.

import { settledClass } from '../../classes/intake';
import { presentPositions, roster, sameContent, type SchoolClass } from '../../classes/model';
import { titleOf, updateClass } from '../../classes/store';
import { ask } from '../../core/client';
import type { RunOptions } from '../../core/pool';
import { remember } from '../../draws/history';
import type { Draw } from '../../draws/receipt';
import { toast } from '../../ui';
import { restingAngle } from './geometry';

/** At this many, a slice is about one pixel wide on a projector. */
export const MAX_SLICES = 3000;

export interface Round {
  round: unknown;
  waiting: number[];
  complete: boolean;
  can_undo: boolean;
}

type Pick = Draw & Partial<Round> & { positions: number[]; pool?: number[] };

export function roundRequest(action: 'pick' | 'status' | 'undo' | 'reset', group: SchoolClass) {
  return { command: `round.${action}`, ...roster(group), round: group.round };
}

/** Saves a change, unless another tab changed what it was based on meanwhile. */
function commit(basis: SchoolClass, change: Partial<SchoolClass>): boolean {
  const inputs = (group: SchoolClass) => [group.names, group.absent, group.round];
  let current = false;
  updateClass(basis.id, (latest) => {
    current = sameContent(inputs(latest), inputs(basis));
    return current ? change : {};
  });
  return current;
}

/** Draws a winner. `onDrawn` runs in the same task as the save, so the view cannot show it early. */
export async function drawWinner(options: RunOptions, onDrawn: () => void): Promise<void> {
  const group = await settledClass();
  const present = presentPositions(group);
  if (present.length === 0 || present.length > MAX_SLICES) return; // The stage says why.

  const request = group.removeWinners
    ? roundRequest('pick', group)
    : { command: 'pick', ...roster(group) };
  const pick = await ask<Pick>(request, options);
  const slices = pick.pool ?? present;
  const [winner = -1] = pick.positions;
  const angle = restingAngle(slices.indexOf(winner), slices.length, pick.receipt.seed);
  const spin = { slices, winner, angle, last: pick.complete ?? false };

  if (!commit(group, { spin, round: pick.round ?? group.round }))
    return drawWinner(options, onDrawn);
  remember(pick, titleOf(group));
  if (pick.warnings.length > 0) toast(pick.warnings.map(({ message }) => message).join(' '));
  onDrawn();
}

export async function changeRound(action: 'undo' | 'reset', options: RunOptions): Promise<void> {
  const group = await settledClass();
  const { round } = await ask<Round>(roundRequest(action, group), options);
  if (!commit(group, { round, spin: undefined })) await changeRound(action, options);
}
