import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

function showLatest(frame: HTMLElement): void {
  const latest = [...frame.querySelectorAll('.sheet-box')].at(-1);
  const beyond = (latest?.getBoundingClientRect().right ?? 0) - frame.getBoundingClientRect().right;
  frame.scrollTo({ top: frame.scrollHeight, left: frame.scrollLeft + beyond });
}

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
    const frame = requestAnimationFrame(() => scroller.current && showLatest(scroller.current));
    return () => cancelAnimationFrame(frame);
  }, [length]);
  return (
    <div ref={scroller} class="relative min-h-0 overflow-auto rounded-2xl bg-surface">
      {children}
    </div>
  );
}
