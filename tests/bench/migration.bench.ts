import { chromium } from '@playwright/test';
import { readLargeDatabase, seedLargeDatabase, withPrefix } from '../e2e/support/database.ts';
import { expect, test } from '../e2e/support/test.ts';
import { launchOptions } from '../support/chromium.mjs';
import { format1Database } from '../support/large-club.ts';
import { printFigure, printTime } from './support/figures.ts';
import { throttle } from './support/throttle.ts';

const GOAL_MS = 10_000;
const MATCHES = 10_000;
const ROUNDS = 3;

/** Runs in the page: notes the progress that each painted frame shows, and when it ends. */
function watchProgress() {
  window.shown = new Set();
  window.migrated = new Promise((resolve) => {
    const look = () => {
      const bar = document.querySelector('progress');
      if (bar) window.shown.add(bar.value);
      if (!bar && window.shown.size > 0) resolve(performance.now());
      else requestAnimationFrame(look);
    };
    look();
  });
}

for (const [name, isThrottled] of [
  ['Migrate 10,000 matches', false],
  ['  on a slow phone', true],
]) {
  test(name.trim(), async ({ baseURL }, testInfo) => {
    test.slow();
    const records = format1Database(MATCHES);
    const [times, steps] = [[], []];
    for (let round = 0; round < ROUNDS; round += 1) {
      const folder = testInfo.outputPath(`profile-${round}`);
      const context = await chromium.launchPersistentContext(folder, { ...launchOptions, baseURL });
      const page = await context.newPage();
      await seedLargeDatabase(page, records);
      await page.addInitScript(watchProgress);
      const release = isThrottled && (await throttle(page));
      await page.goto('./');
      times.push(await page.evaluate(() => window.migrated));
      steps.push(await page.evaluate(() => window.shown.size));
      if (release) await release();
      const stored = Object.values(withPrefix(await readLargeDatabase(page), 'match:'));
      expect(stored.filter(({ format }) => format === 2)).toHaveLength(MATCHES);
      await context.close();
    }
    printTime(name, times, GOAL_MS);
    printFigure('  steps of progress shown', steps.join(', '));
  });
}
