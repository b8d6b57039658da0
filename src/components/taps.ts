/** Two touches this close together are one double tap. */
export const DOUBLE_TAP_MS = 350;

const SHIELD_SIZE = 80;
/** A change on screen this long after a tap was not made by it. */
const CAUSED_WITHIN_MS = 1_000;
/** Enter and Space make their click straight after the key event. */
const KEY_CLICK_MS = 30;

interface Tap {
  button: Element | null;
  time: number;
  x: number;
  y: number;
}

let lastTap: Tap | null = null;
let lastKeyTime = -Infinity;
let shield: HTMLElement | null = null;

function onClick(event: MouseEvent): void {
  if (event.detail === 0 && event.timeStamp - lastKeyTime < KEY_CLICK_MS) {
    lastTap = null;
    return;
  }
  const button = event.target instanceof Element ? event.target.closest('[data-once]') : null;
  if (button && button === lastTap?.button && event.timeStamp - lastTap.time < DOUBLE_TAP_MS) {
    event.stopPropagation();
    event.preventDefault();
  } else if (event.target !== shield) {
    lastTap = { button, time: event.timeStamp, x: event.clientX, y: event.clientY };
  }
}

/** Makes a double tap count once on every button that has `data-once`. */
export function watchTaps(): void {
  const onKey = (event: KeyboardEvent): void => {
    lastKeyTime = event.timeStamp;
    // An Enter that is held down would press the button again and again.
    const held = event.repeat && event.key === 'Enter';
    if (held && event.target instanceof Element && event.target.matches('[data-once]'))
      event.preventDefault();
  };
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKey, true);
  addEventListener('keyup', onKey, true);
}

function raiseShield({ x, y }: Tap): void {
  const raised = document.createElement('div');
  const [left, top] = [x - SHIELD_SIZE / 2, y - SHIELD_SIZE / 2];
  raised.style.cssText = `position:fixed;z-index:99;left:${left}px;top:${top}px;width:${SHIELD_SIZE}px;height:${SHIELD_SIZE}px`;

  let timer = setTimeout(() => raised.remove(), DOUBLE_TAP_MS);
  // A finger that lands in time may lift later, and its click goes to whatever is there then.
  raised.onpointerdown = (): void => clearTimeout(timer);
  raised.onpointerup = raised.onpointerleave = (): void => {
    timer = setTimeout(() => raised.remove(), 50);
  };
  raised.onmousedown = (event): void => event.preventDefault();

  shield?.remove();
  shield = raised;
  // Everything outside the topmost dialog is inert, so the shield has to be inside it.
  ([...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body).append(raised);
}

/**
 * Call when a tap has put something else under the finger: a dialog, another screen, the next row.
 * It covers that spot for a moment, so that the second half of a double tap lands on nothing.
 */
export function shieldLastTap(): void {
  const tap = lastTap;
  if (tap && performance.now() - tap.time < CAUSED_WITHIN_MS)
    queueMicrotask(() => raiseShield(tap));
}
