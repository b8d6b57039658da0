import { useEffect, useState } from 'preact/hooks';
import type { Seconds } from '../core/record.ts';
import { now } from '../store/sources.ts';

const TICK_MS = 200;

/** The time, with a render each second while `running`. The ticks themselves are never counted. */
export function useNow(running: boolean): Seconds {
  const [, setShown] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setShown(now()), TICK_MS);
    return () => clearInterval(timer);
  }, [running]);
  return now();
}
