import { useEffect, useRef } from 'preact/hooks';
import { reducedMotion } from '../platform/media';

/** A result that begins lower on the screen than this would go unnoticed. */
const TOO_LOW = 0.6;

/** Scrolls to an element each time it has a new result. On a phone, results are under the controls. */
export function useRevealed(result: unknown) {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const top = element.current?.getBoundingClientRect().top ?? 0;
    if (result === undefined || top < innerHeight * TOO_LOW) return;
    // Not to the very top, so that the button stays within reach for another go.
    scrollBy({ top: top - innerHeight / 4, behavior: reducedMotion.peek() ? 'auto' : 'smooth' });
  }, [result]);
  return element;
}
