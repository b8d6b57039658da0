import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Scrolls a score sheet, and goes to its end whenever `length` changes. */
export function SheetFrame({
  length,
  children,
}: {
  length: number;
  children: ComponentChildren;
}): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  // After a frame: in a dialog that is not open yet there is nothing to scroll.
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() =>
      scroller.current?.scrollTo({ top: scroller.current.scrollHeight }),
    );
    return () => cancelAnimationFrame(frame);
  }, [length]);
  return (
    <div ref={scroller} class="relative min-h-0 overflow-auto rounded-2xl bg-surface">
      {children}
    </div>
  );
}
