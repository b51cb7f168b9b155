import { formatNumber } from '../../../i18n/format';
import type { Output } from '../reply';
import { t } from '../strings';

/** The core has already rounded it up to three digits. */
function formatBound(bound: number): string {
  const notation = bound < 1e-4 ? 'scientific' : 'standard';
  return formatNumber(bound, { notation, maximumSignificantDigits: 3 }).toLowerCase();
}

/** A sentence for each way in which these outputs are not the whole, exact truth. */
export function caveatsOf(outputs: Output[]): string[] {
  const caveat = (of: (output: Output) => number | undefined, say: (bound: string) => string) => {
    const affected = outputs.filter((output) => of(output));
    if (affected.length === 0) return [];
    const sentence = say(formatBound(Math.max(...affected.map((output) => of(output) ?? 0))));
    const names = affected.map(({ name }) => name).join(', ');
    return affected.length < outputs.length ? `${names}: ${sentence}` : sentence;
  };
  return [
    caveat((output) => output.error_bound, t.approximate),
    caveat((output) => output.cut_off, t.cutOff),
    outputs.filter(({ mean }) => mean === null).map(({ name }) => t.emptyDie(name)),
  ].flat();
}
