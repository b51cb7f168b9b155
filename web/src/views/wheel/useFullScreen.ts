import { useEffect, useState } from 'preact/hooks';

/** The stage fills the window by CSS alone, which is all an iPhone allows; others hide their bars too. */
export function useFullScreen(): [boolean, (on: boolean) => void] {
  const [full, setFull] = useState(false);

  useEffect(() => {
    if (!full) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    const onChange = () => setFull(document.fullscreenElement !== null);
    document.addEventListener('fullscreenchange', onChange, { signal });
    addEventListener('keydown', ({ key }) => key === 'Escape' && setFull(false), { signal });
    return () => {
      leaving.abort();
      if (document.fullscreenElement) void document.exitFullscreen();
    };
  }, [full]);

  const set = (on: boolean) => {
    setFull(on);
    if (on && document.fullscreenEnabled) {
      document.documentElement.requestFullscreen().catch(() => undefined);
    }
  };
  return [full, set];
}
