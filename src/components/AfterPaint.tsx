import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Shows each change a frame late, so that what a tap is waiting for is painted first. */
export function AfterPaint({ children }: { children: JSX.Element }): JSX.Element {
  const [shown, setShown] = useState(children);
  useEffect(() => setShown(children), [children]);
  return shown;
}
