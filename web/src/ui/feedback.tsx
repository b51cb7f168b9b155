import './feedback.css';

import { signal } from '@preact/signals';
import { Button } from './Button';
import { t } from './strings';

const TOAST_MS = 4000;
/** A toast with an action stays long enough to be read, and reached by keyboard. */
const TOAST_WITH_ACTION_MS = 12_000;

interface Toast {
  text: string;
  action?: { label: string; run: () => void };
}

const announcement = signal({ text: '', serial: 0 });
const shownToast = signal<Toast | undefined>(undefined);

/** Has screen readers say a result, even if it is the same as the last. */
export function announce(text: string): void {
  announcement.value = { text, serial: announcement.peek().serial + 1 };
}

/** A passing confirmation, with an action such as Undo if given. */
export function toast(text: string, action?: Toast['action']): void {
  const mine = (shownToast.value = { text, action });
  const hide = () => {
    if (shownToast.peek() === mine) shownToast.value = undefined;
  };
  setTimeout(hide, action ? TOAST_WITH_ACTION_MS : TOAST_MS);
}

/** Resolves to whether the browser allowed it, and by default tells the user too. */
export async function copyText(text: string, tell = true): Promise<boolean> {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    copied = false;
  }
  if (tell) toast(copied ? t.copied() : t.notCopied());
  return copied;
}

/** The places where `announce` and `toast` speak. The app renders it once. */
export function Feedback() {
  const { text, serial } = announcement.value;
  const shown = shownToast.value;
  const act = () => {
    shownToast.value = undefined;
    shown?.action?.run();
  };
  return (
    <>
      <div id="announcer" class="visually-hidden" aria-live="polite">
        <p key={serial}>{text}</p>
      </div>
      <div class="toasts no-print" aria-live="polite">
        {shown && (
          <div class="toast">
            <span>{shown.text}</span>
            {shown.action && <Button onClick={act}>{shown.action.label}</Button>}
          </div>
        )}
      </div>
    </>
  );
}
