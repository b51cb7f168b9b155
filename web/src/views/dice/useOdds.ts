import { useEffect, useMemo, useState } from 'preact/hooks';
import { ask, askText, type Request } from '../../core/client';
import { CoreError, type Diagnostic } from '../../core/error';
import { useTask } from '../../core/hooks';
import type { RunOptions } from '../../core/pool';
import { language } from '../../i18n/language';
import { announce } from '../../ui';
import { countOutcomes, formatFigure, type OddsReply } from './reply';
import type { Settings } from './state';
import { t } from './strings';

/** Long enough to span the gaps between a typist's keys. */
const TYPING_PAUSE_MS = 180;
/** Reading a reply with more outcomes, or more text, would hold up the page noticeably. */
const MOST_LISTED_UNASKED = 50_000;
const LONGEST_REPLY_UNASKED = 12e6;
const MOST_OUTPUTS_ANNOUNCED = 3;

/** The whole reply if it is light, and otherwise only the summary. Most need one request. */
async function askLightly(request: Request, options: RunOptions): Promise<OddsReply> {
  const capped = { ...request, max_outcomes: MOST_LISTED_UNASKED };
  const text = await askText(JSON.stringify(capped), options);
  if (text.length <= LONGEST_REPLY_UNASKED) {
    const reply = JSON.parse(text) as OddsReply & { error?: Diagnostic };
    if (!reply.error) return reply;
    if (!/^(outcome|memory)_limit$/.test(reply.error.code)) throw new CoreError(reply.error);
  }
  const summary = await ask<OddsReply>({ ...request, summary: true }, options);
  return countOutcomes(summary.outputs) > MOST_LISTED_UNASKED ? summary : ask(request, options);
}

/** The hints of some limits name options that only the command line has. */
function forThePage(error: Diagnostic | undefined): Diagnostic | undefined {
  const namesOption = error?.code.endsWith('_limit') && error.hint?.includes(' --');
  return error && namesOption ? { ...error, hint: t.askLess() } : error;
}

/** The odds of the program as it is typed. A guard that the user lifts returns at the next edit. */
export function useOdds({ program, fractions }: Settings) {
  const guarded = { program, untimed: false, listed: false, cancelled: false };
  const [choices, choose] = useState(guarded);
  const chosen = choices.program === program ? choices : guarded;
  const { untimed, listed, cancelled } = chosen;
  const { start, reset, ...task } = useTask<{ program: string; odds: OddsReply }>();
  const lang = language.value;

  useEffect(() => {
    if (program.trim() === '') reset();
    if (program.trim() === '' || cancelled) return;
    const detail = { fractions, weights: false, percents: true, cumulative: true };
    const timeout = untimed ? 0 : undefined;
    const request = { command: 'odds', language: lang, program, timeout, ...detail };
    const work = async (options: RunOptions) => ({
      program,
      odds: await (listed ? ask<OddsReply> : askLightly)(request, options),
    });
    const timer = setTimeout(() => void start(work), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [program, fractions, lang, untimed, listed, cancelled, start, reset]);

  const reply = task.reply?.odds;
  const spoken = (reply?.outputs ?? [])
    .slice(0, MOST_OUTPUTS_ANNOUNCED)
    .map(({ name, mean }) => (mean === null ? name : `${name}: ${t.meanOf(formatFigure(mean))}`))
    .join('; ');
  useEffect(() => announce(spoken), [spoken]);

  return {
    ...task,
    reply,
    fresh: task.reply?.program === program,
    error: useMemo(() => forThePage(task.error), [task.error]),
    cancelled,
    cancel: () => {
      task.cancel();
      choose({ ...chosen, listed: false, cancelled: true });
    },
    resume: () => choose({ ...chosen, cancelled: false }),
    liftTimeLimit: untimed ? undefined : () => choose({ ...chosen, untimed: true }),
    listAll: () => choose({ ...chosen, listed: true, cancelled: false }),
  };
}
