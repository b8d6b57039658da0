import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Seconds } from '../../domain/core/record.ts';
import { watchText as t } from '../../i18n/watch.ts';
import { agoText } from './words.ts';

const TICK_MS = 10_000;

/** `at` is on the server's clock. */
export function Heard({ at, clockAhead }: { at: Seconds; clockAhead: number }): JSX.Element {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return <>{t.heard(agoText((Date.now() + clockAhead) / 1000 - at))}</>;
}
