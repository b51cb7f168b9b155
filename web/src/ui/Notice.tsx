import './feedback.css';

import { CircleAlert, CircleCheck, Info, TriangleAlert, X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Diagnostic } from '../core/error';
import { Button } from './Button';
import { t } from './strings';

/** Work that ends sooner than this feels instant, and a bar would only flicker. */
const SHOW_BUSY_AFTER_MS = 400;

const ICONS = { info: Info, success: CircleCheck, warning: TriangleAlert, error: CircleAlert };

interface Props {
  tone?: keyof typeof ICONS;
  actions?: ComponentChildren;
  onDismiss?: () => void;
  children: ComponentChildren;
}

export function Notice({ tone = 'info', actions, onDismiss, children }: Props) {
  const Icon = ICONS[tone];
  return (
    <div class={`notice no-print ${tone}`} role={tone === 'error' ? 'alert' : 'status'}>
      <Icon aria-hidden />
      <div class="notice-body">
        <div class="notice-text">{children}</div>
        {actions && <div class="row">{actions}</div>}
      </div>
      {onDismiss && (
        <Button icon={X} iconOnly onClick={onDismiss}>
          {t.dismiss()}
        </Button>
      )}
    </div>
  );
}

/** An error or a warning from the core, with its hint. Shows nothing without one. */
export function Problem({ error, tone = 'error' }: { error?: Diagnostic; tone?: Props['tone'] }) {
  if (!error) return null;
  return (
    <Notice tone={tone}>
      <strong>{error.message}</strong>
      {error.hint && <p>{error.hint}</p>}
    </Notice>
  );
}

/** A progress bar and a Cancel button, for a task from `useTask` or `useReply` that drags on. */
export function Busy({ task }: { task: { busy: boolean; progress?: number; cancel: () => void } }) {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    if (!task.busy) return;
    const timer = setTimeout(() => setSlow(true), SHOW_BUSY_AFTER_MS);
    return () => clearTimeout(timer);
  }, [task.busy]);

  if (!task.busy || !slow) return null;
  const percent = task.progress === undefined ? undefined : Math.round(task.progress * 100);
  return (
    <div class="row nowrap no-print">
      <div class="progress" role="progressbar" aria-label={t.working()} aria-valuenow={percent}>
        <div style={percent === undefined ? undefined : { width: `${percent}%` }} />
      </div>
      <Button onClick={task.cancel}>{t.cancel()}</Button>
    </div>
  );
}
