import { writeFileSync } from 'node:fs';
import { LIMITS } from '../../src/domain/core/limits.ts';
import { expect, test } from '../e2e/support/test.ts';
import { newGame, START } from '../unit/support/molkky.ts';
import { interleaved, printRatio } from './support/figures.ts';
import { install } from './support/profiles.ts';
import { centreOf, FLOOR_MS, slowestTap, watchTaps } from './support/taps.ts';
import { throttle } from './support/throttle.ts';

const GOAL = 1.2;
const TAPS = 24;
const PLAYERS = 4;
/** Long enough for the throw to be saved, and for all that is drawn after the first frame. */
const SETTLE_MS = 700;

/** A backup of one unfinished game. Nothing but twelves never makes 50. */
function backupWith(entries) {
  const { match, setup } = newGame({ players: PLAYERS });
  const throws = Array.from({ length: entries }, (_, index) => ({
    type: 'entered',
    at: START + index,
    entry: { type: 'thrown', side: index % PLAYERS, player: 0, set: 0, points: 12 },
  }));
  const players = setup.sides
    .flat()
    .map((id) => ({ id, events: [{ type: 'created', at: START, name: `Player ${id}` }] }));
  const matches = [{ ...match, events: [...match.events, ...throws] }];
  return JSON.stringify({ app: 'fifty', format: 1, savedAt: START, players, matches });
}

const scoresOf = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('[data-testid="score"]')].map((score) => score.textContent),
  );

/** Gives a function that makes the next entry, measures that, and undoes it. */
async function openGame(context, url, viewport) {
  const page = await context.newPage();
  await page.setViewportSize(viewport);
  await page.goto(`${url}game/m1`);
  const key = await centreOf(page, 'fieldset button', '7');
  await page.evaluate(watchTaps, FLOOR_MS);
  const devtools = await context.newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busyMs = async () => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * metrics.find(({ name }) => name === 'TaskDuration').value;
  };
  return async () => {
    const before = await scoresOf(page);
    const busyBefore = await busyMs();
    await page.touchscreen.tap(...key);
    await page.waitForTimeout(SETTLE_MS);
    const busy = (await busyMs()) - busyBefore;
    const painted = await slowestTap(page);
    expect(await scoresOf(page)).not.toEqual(before);
    await page.keyboard.press('Control+z');
    await page.waitForTimeout(SETTLE_MS);
    expect(await scoresOf(page)).toEqual(before);
    return { painted, busy };
  };
}

for (const viewport of [
  { width: 390, height: 844 },
  { width: 1280, height: 800 },
]) {
  test(`a tap late in a long game, at ${viewport.width} px`, async ({ site }, testInfo) => {
    test.slow();
    const games = [];
    for (const entry of [LIMITS.entries, 10]) {
      const backup = testInfo.outputPath(`${entry}.json`);
      writeFileSync(backup, backupWith(entry - 1));
      const context = await install(testInfo.outputPath(`profile-${entry}`), site.url, backup);
      games.push({ context, tapOnce: await openGame(context, site.url, viewport) });
    }
    const samples = await interleaved(TAPS, games, async ({ context, tapOnce }) => {
      // One at a time, since a throttled page keeps a core busy even when it is idle.
      const release = await throttle(context.pages().at(-1));
      return tapOnce().finally(release);
    });
    for (const { context } of games) await context.close();
    const figure = (name) => samples.map((taps) => taps.map((tap) => tap[name]));
    printRatio(`Tap 5,000 / 10, ${viewport.width} px`, figure('painted'), GOAL);
    printRatio('  with saving and drawing', figure('busy'), GOAL);
  });
}
