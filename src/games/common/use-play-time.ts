import { useEffect, useRef, useState } from 'preact/hooks';
import type { MatchView } from '../../domain/core/fold.ts';
import type { Seconds } from '../../domain/core/record.ts';
import { playTime } from '../../store/play/stopwatch.ts';

const TICK_MS = 200;

/** A match's play time, with a render each second while it runs. The ticks are never counted. */
export function usePlayTime(view: MatchView | null): Seconds {
  const [, setShown] = useState(0);
  const latest = useRef(view);
  latest.current = view;
  const running = view !== null && !view.clock.paused;
  useEffect(() => {
    if (!running) return;
    const tick = (): void => setShown(latest.current ? playTime(latest.current) : 0);
    const timer = setInterval(tick, TICK_MS);
    tick();
    return () => clearInterval(timer);
  }, [running]);
  return view ? playTime(view) : 0;
}
