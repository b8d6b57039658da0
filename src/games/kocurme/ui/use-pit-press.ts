import type { ComponentProps } from 'preact';
import { useRef, useState } from 'preact/hooks';

const LONG_PRESS_MS = 400;

export type PitHandlers = Pick<
  ComponentProps<'button'>,
  | 'onClick'
  | 'onPointerMove'
  | 'onPointerDown'
  | 'onPointerUp'
  | 'onPointerLeave'
  | 'onFocus'
  | 'onBlur'
  | 'onContextMenu'
>;

/** Hover, keyboard focus and a long press preview a pit; a click or a short tap plays it. */
export function usePitPress(onPlay: (pit: number, byKeyboard: boolean) => void): {
  previewed: number | null;
  handlersFor(pit: number): PitHandlers;
} {
  const [previewed, setPreviewed] = useState<number | null>(null);
  const press = useRef({ timer: 0, long: false });
  const endPreview = (): void => {
    clearTimeout(press.current.timer);
    setPreviewed(null);
  };

  const handlersFor = (pit: number): PitHandlers => ({
    onPointerMove: ({ pointerType }) => pointerType === 'mouse' && setPreviewed(pit),
    onPointerDown({ pointerType }) {
      clearTimeout(press.current.timer);
      press.current.long = false;
      if (pointerType === 'mouse') return;
      press.current.timer = window.setTimeout(() => {
        press.current.long = true;
        setPreviewed(pit);
      }, LONG_PRESS_MS);
    },
    onPointerUp: endPreview,
    onPointerLeave: endPreview,
    onFocus: ({ currentTarget }) => currentTarget.matches(':focus-visible') && setPreviewed(pit),
    onBlur: () => setPreviewed((current) => (current === pit ? null : current)),
    onContextMenu: (event) => event.preventDefault(),
    onClick({ detail }) {
      const byKeyboard = detail === 0;
      endPreview();
      if (byKeyboard || !press.current.long) onPlay(pit, byKeyboard);
    },
  });
  return { previewed, handlersFor };
}
