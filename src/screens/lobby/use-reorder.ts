import type { ComponentProps } from 'preact';
import { useRef, useState } from 'preact/hooks';

const DRAG_THRESHOLD = 6;

interface Drag {
  from: number;
  startY: number;
  offset: number;
  /** From the top of one row to the top of the next. */
  pitch: number;
}

type HandleProps = Pick<
  ComponentProps<'button'>,
  'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerCancel' | 'onClick' | 'onKeyDown'
>;

export interface Reorder {
  handleOf(row: number): HandleProps;
  styleOf(row: number): string | undefined;
}

/** Reorders the rows of a list by their handles: drag, tap to move up, or arrow keys. */
export function useReorder(count: number, move: (from: number, to: number) => void): Reorder {
  const [drag, setDrag] = useState<Drag | null>(null);
  const dragged = useRef(false);

  const clamp = (row: number): number => Math.max(0, Math.min(count - 1, row));
  const targetOf = ({ from, offset, pitch }: Drag): number =>
    clamp(from + Math.round(offset / pitch));
  const moveTo = (from: number, to: number): void => {
    if (from !== to) move(from, to);
  };

  return {
    handleOf: (row) => ({
      onPointerDown({ currentTarget: handle, pointerId, pageY }) {
        const [first, second] = handle.closest('ol')?.querySelectorAll('li') ?? [];
        if (!first || !second) return;
        handle.setPointerCapture(pointerId);
        dragged.current = false;
        setDrag({ from: row, startY: pageY, offset: 0, pitch: second.offsetTop - first.offsetTop });
      },
      onPointerMove({ pageY }) {
        if (!drag) return;
        dragged.current ||= Math.abs(pageY - drag.startY) > DRAG_THRESHOLD;
        setDrag({ ...drag, offset: pageY - drag.startY });
      },
      onPointerUp() {
        if (drag) moveTo(drag.from, targetOf(drag));
        setDrag(null);
      },
      onPointerCancel: () => setDrag(null),
      onClick({ detail }) {
        if (detail === 0 || !dragged.current) moveTo(row, (row + count - 1) % count);
      },
      onKeyDown(event) {
        const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
        if (!step) return;
        event.preventDefault();
        moveTo(row, clamp(row + step));
      },
    }),
    styleOf(row) {
      if (!drag) return undefined;
      if (row === drag.from) {
        return `translate:0 ${drag.offset}px;z-index:1;box-shadow:0 0 0 2px var(--accent)`;
      }
      const to = targetOf(drag);
      const shift = Number(row >= to && row < drag.from) - Number(row <= to && row > drag.from);
      return `translate:0 ${shift * drag.pitch}px;transition:translate 120ms`;
    },
  };
}
