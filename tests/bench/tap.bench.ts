import { key, startGame, TWELVE } from '../e2e/support/play.ts';
import { expect, test } from '../e2e/support/test.ts';
import { printTime } from './support/figures.ts';
import { throttle } from './support/throttle.ts';

const GOAL_MS = 32;
const TAPS = 36;
const PAUSE_MS = 300;
/** Event Timing leaves out anything quicker than this, so such a tap is counted as this. */
const FLOOR_MS = 16;

/** Runs in the page. A tap is several events, and takes as long as the slowest. */
function watchTaps(durationThreshold) {
  window.tapTimes = {};
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration, name } of list.getEntries()) {
      if (id && !name.startsWith('key')) {
        window.tapTimes[id] = Math.max(window.tapTimes[id] ?? 0, duration);
      }
    }
  }).observe({ type: 'event', durationThreshold });
}

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

for (const players of [4, 12]) {
  test(`tap to paint, ${players} players`, async ({ page }) => {
    await startGame(page, TWELVE.slice(0, players));
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    // Found beforehand, so that no search for a key runs in the page while it is timed.
    const keys = await Promise.all([1, 2, 3].map((points) => centreOf(key(page, points))));
    await throttle(page);
    await page.waitForTimeout(1_000);
    await page.evaluate(watchTaps, FLOOR_MS);

    for (let tap = 0; tap < TAPS; tap += 1) {
      await page.touchscreen.tap(...keys[tap % keys.length]);
      await page.waitForTimeout(PAUSE_MS);
    }

    const scores = await page.getByTestId('score').allTextContents();
    expect(scores.reduce((sum, score) => sum + Number(score), 0)).toBe(TAPS * 2);
    const reported = await page.evaluate(() => Object.values(window.tapTimes));
    const samples = Array.from({ length: TAPS }, (_, tap) => reported[tap] ?? FLOOR_MS);
    printTime(`Tap to paint, ${players} players`, samples, GOAL_MS);
  });
}
