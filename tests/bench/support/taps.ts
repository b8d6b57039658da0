// No locators here: their first use adds touch and mouse listeners to the page, which slow a tap.

import { expect } from '@playwright/test';
import { interleaved } from './figures.ts';
import { throttle } from './throttle.ts';

const TAPS = 36;
const PAUSE_MS = 300;
/** Event Timing leaves out anything quicker than this, so such a tap is counted as this. */
export const FLOOR_MS = 16;

/** Waits for the first match of a selector whose text begins so, and gives its centre. */
export function centreOf(page, selector, text = '') {
  return page.evaluate(
    async ([selector, text]) => {
      const find = () =>
        [...document.querySelectorAll(selector)].find(
          (element) => element.checkVisibility() && element.textContent.trim().startsWith(text),
        );
      while (!find()) await new Promise(requestAnimationFrame);
      const { x, y, width, height } = find().getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    },
    [selector, text],
  );
}

export async function tap(page, selector, text) {
  await page.touchscreen.tap(...(await centreOf(page, selector, text)));
}

/** From the lobby. */
export async function startGame(page, names) {
  await tap(page, 'input');
  for (const name of names) await page.keyboard.type(`${name}\n`);
  await tap(page, 'button', 'Start game');
  await centreOf(page, '[data-testid="side"]');
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
}

/** Runs in the page. A tap is several events, and takes as long as the slowest. */
export function watchTaps(durationThreshold) {
  window.tapTimes = {};
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration, name } of list.getEntries()) {
      if (id && !name.startsWith('key')) {
        window.tapTimes[id] = Math.max(window.tapTimes[id] ?? 0, duration);
      }
    }
  }).observe({ type: 'event', durationThreshold });
}

/** Of the taps since the last call. */
export async function slowestTap(page) {
  const reported = await page.evaluate(() => {
    const times = Object.values(window.tapTimes);
    window.tapTimes = {};
    return times;
  });
  return Math.max(FLOOR_MS, ...reported);
}

function pointsOnBoard() {
  const scores = [...document.querySelectorAll('[data-testid="score"]')];
  return scores.reduce((sum, { textContent }) => sum + Number(textContent), 0);
}

/** Gives a function that throws 1, 2 and 3 by turns, and says how long each took to be painted. */
export async function thrower(page) {
  const keys = [];
  for (const points of ['1', '2', '3']) keys.push(await centreOf(page, 'fieldset button', points));
  await page.waitForTimeout(1_000);
  await page.evaluate(watchTaps, FLOOR_MS);
  let thrown = 0;
  return async () => {
    const before = await page.evaluate(pointsOnBoard);
    const key = thrown++ % keys.length;
    await page.touchscreen.tap(...keys[key]);
    await page.waitForTimeout(PAUSE_MS);
    expect(await page.evaluate(pointsOnBoard)).toBe(before + key + 1);
    return slowestTap(page);
  };
}

/** One page at a time, since a throttled page keeps a core busy even when it is idle. */
export async function tapInTurn(pages) {
  const throwers = [];
  for (const page of pages) throwers.push([page, await thrower(page)]);
  return interleaved(TAPS, throwers, async ([page, throwOnce]) => {
    const release = await throttle(page);
    return throwOnce().finally(release);
  });
}
