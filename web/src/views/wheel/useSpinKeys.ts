import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

const TYPING = 'textarea, select, input:not([type=checkbox], [type=radio]), dialog *';
const CONTROL = 'a, button, input, summary';

/** The control that has the focus because it was clicked. */
let clicked: Element | null = null;
addEventListener('click', (event) => event.detail > 0 && (clicked = document.activeElement));
addEventListener('focusout', () => (clicked = null));

/**
 * Space and Enter spin, except while typing, or on a control that was reached by keyboard. After a
 * click on Mute, say, the user means the wheel and not that button again.
 */
export function useSpinKeys(spin: () => void, stage: RefObject<HTMLElement>): void {
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== ' ' && event.key !== 'Enter') return;
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const target = event.target as Element;
      if (target.matches(TYPING) || (target.matches(CONTROL) && target !== clicked)) return;
      event.preventDefault();
      stage.current?.focus({ preventScroll: true });
      if (!event.repeat) spin();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [spin, stage]);
}
