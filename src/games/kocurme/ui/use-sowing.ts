import { dequal } from 'dequal';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useMedia } from '../../../components/use-media.ts';
import type { KocurmeState } from '../rules/state.ts';
import { type Frame, framesOf } from './frames.ts';

/** The frame to show while a move is sown; null at rest. Only one move forward is animated. */
export function useSowing({ moves, last, wells }: KocurmeState): Frame | null {
  const instant = useMedia('(prefers-reduced-motion: reduce)');
  const [, render] = useState(0);
  // Set during the render, so that the new position is never painted, or playable, too early.
  const shown = useRef({ moves, wells, frames: [] as Frame[] });
  if (shown.current.moves !== moves) {
    const follows = moves === shown.current.moves + 1 && dequal(last?.before, shown.current.wells);
    shown.current = { moves, wells, frames: follows && last && !instant ? framesOf(last) : [] };
  }
  const [frame = null] = shown.current.frames;
  useEffect(() => {
    if (!frame) return;
    const timer = setTimeout(() => {
      shown.current.frames = shown.current.frames.filter((other) => other !== frame);
      render((count) => count + 1);
    }, frame.milliseconds);
    return () => clearTimeout(timer);
  }, [frame]);
  return frame;
}
