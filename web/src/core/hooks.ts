import { useCallback, useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { language } from '../i18n/language';
import { ask, type Request } from './client';
import { toDiagnostic, type Diagnostic } from './error';
import type { RunOptions } from './pool';

export interface TaskState<Reply> {
  /** The latest good reply. It stays through later work and errors, so the view does not blink. */
  reply?: Reply;
  error?: Diagnostic;
  busy: boolean;
  /** From 0 to 1, where the core reports it. */
  progress?: number;
}

/** Work of several requests. It passes `options` on to each `ask`. */
export type Work<Reply> = (options: RunOptions) => Promise<Reply>;

export interface Task<Reply> extends TaskState<Reply> {
  /** Cancels earlier work. Resolves to undefined if this work fails or is cancelled in turn. */
  start: (work: Request | Work<Reply>) => Promise<Reply | undefined>;
  cancel: () => void;
  /** Cancels, and forgets the reply and the error. */
  reset: () => void;
}

function withoutError<Reply>(state: TaskState<Reply>): TaskState<Reply> {
  return state.error ? { ...state, error: undefined } : state;
}

/** Work that the user starts, such as a draw or a search. Leaving the view cancels it. */
export function useTask<Reply>(): Task<Reply> {
  const [state, setState] = useState<TaskState<Reply>>({ busy: false });
  const current = useRef<AbortController>();

  const start = useCallback(async (work: Request | Work<Reply>) => {
    current.current?.abort();
    const { signal } = (current.current = new AbortController());
    const onProgress = (progress: number) => setState((old) => ({ ...old, progress }));
    const options = { signal, onProgress };
    setState((old) => ({ ...old, busy: true, progress: undefined }));
    try {
      const reply = await (typeof work === 'function' ? work(options) : ask<Reply>(work, options));
      signal.throwIfAborted();
      setState({ reply, busy: false });
      return reply;
    } catch (error) {
      if (!signal.aborted) {
        setState(({ reply }) => ({ reply, error: toDiagnostic(error), busy: false }));
      }
      return undefined;
    }
  }, []);

  const cancel = useCallback(() => {
    current.current?.abort();
    setState(({ reply }) => ({ reply, busy: false }));
  }, []);

  const reset = useCallback(() => {
    current.current?.abort();
    setState({ busy: false });
  }, []);

  // An error is in the language that it was asked in.
  useLayoutEffect(() => language.subscribe(() => setState(withoutError)), []);
  useEffect(() => () => current.current?.abort(), []);
  return { ...state, start, cancel, reset };
}

export interface Live<Reply> extends TaskState<Reply> {
  /** Whether `reply` answers the present request, rather than an earlier one. */
  fresh: boolean;
  cancel: () => void;
}

/**
 * Keeps a reply up to date: asks again whenever the request's content or the language changes,
 * after `delayMs` without a further change. A null request asks nothing and clears the reply.
 */
export function useReply<Reply>(request: Request | null, delayMs = 0): Live<Reply> {
  const { start, reset, cancel, reply, ...state } = useTask<{ key: string; value: Reply }>();
  const key = request && JSON.stringify({ language: language.value, ...request });
  const first = useRef(true);

  useEffect(() => {
    if (key === null) {
      reset();
      return;
    }
    const work = async (options: RunOptions) => ({
      key,
      value: await ask<Reply>(JSON.parse(key) as Request, options),
    });
    const timer = setTimeout(() => void start(work), first.current ? 0 : delayMs);
    first.current = false;
    return () => clearTimeout(timer);
  }, [key, delayMs, start, reset]);

  return { ...state, cancel, reply: reply?.value, fresh: reply?.key === key };
}
