import { writeFileSync } from 'node:fs';
import { PRESETS } from '../../src/games/molkky/rules/presets.ts';
import { seedDatabase } from '../e2e/support/database.ts';
import { TWELVE } from '../e2e/support/play.ts';
import { test } from '../e2e/support/test.ts';
import { fieldRecords } from '../support/chance-club.ts';
import { fieldClub } from '../support/field.ts';
import { judgeChances } from '../support/judge-chances.ts';
import { play } from '../unit/support/molkky.ts';
import { clubBackup } from './support/club-backup.ts';
import { printAtMost, printFigure, printRatio, printTime } from './support/figures.ts';
import { install } from './support/profiles.ts';
import { centreOf, startGame, tap, tapInTurn } from './support/taps.ts';
import { throttle } from './support/throttle.ts';
import { runWorkersInPage } from './support/worker-in-page.ts';

const FOUR = TWELVE.slice(0, 4);
const switchOn = (page) => page.addInitScript(() => localStorage.setItem('fifty:chance', 'on'));

test('win chance on 5,000 simulated games', async () => {
  test.slow();
  const { positions, brier, tenths } = await judgeChances(fieldClub({ games: 5_000 }));
  printFigure('Simulated positions', positions);
  for (const [at, { count, forecast, won }] of tenths.entries()) {
    const figure = `${count} forecasts, ${forecast.toFixed(1)}% given, ${won.toFixed(1)}% won`;
    printFigure(`From ${10 * at}%`, figure);
  }
  const gaps = tenths.map(({ forecast, won }) => Math.abs(forecast - won));
  printAtMost('Widest gap in a tenth', Math.max(...gaps), 3, ' points');
  for (const [name, score] of Object.entries(brier))
    printFigure(`Brier, ${name}`, score.toFixed(3));
  printAtMost(
    'Brier / best other',
    (100 * brier.model) / Math.min(brier.elo, brier.leader),
    100,
    '%',
  );
});

for (const rules of ['casual', 'competition']) {
  test(`a forecast for four sides, ${rules}`, async ({ page }) => {
    await switchOn(page);
    await page.addInitScript(runWorkersInPage);
    await page.goto(`./?rules=${rules}`);
    await startGame(page, FOUR);
    await centreOf(page, '[data-testid="favourite"][aria-busy="false"]');
    await page.evaluate(() => window.answers.splice(0));
    await throttle(page);
    for (let thrown = 1; thrown <= 15; thrown += 1) {
      await page.keyboard.type(`${2 + (thrown % 5)}\n`);
      await page.waitForFunction((count) => window.answers.length >= count, thrown);
    }
    const times = await page.evaluate(() => window.answers.map(({ time }) => time));
    printTime(`Forecast, ${rules}`, times, 100);
  });
}

/** Runs in the page. `window.lineTime` is from a replay's board to its line. */
function timeTheLine() {
  const shown = (id) => document.querySelector(`[data-testid="${id}"]`);
  let board = null;
  new MutationObserver(() => {
    if (shown('side')) board ??= performance.now();
    if (shown('chance')) window.lineTime ??= performance.now() - board;
  }).observe(document, { childList: true, subtree: true });
}

test('a replay’s line, in a club of 1,000 games', async ({ page }) => {
  const set = '7 5 0 9 8 6 4 0 12 3 6 8 5 7 8';
  const { match } = play(`${set} next ${set} next ${set}`, {
    id: 'sets',
    options: PRESETS.competition,
    sides: [['p0'], ['p1']],
  });
  await seedDatabase(page, {
    ...fieldRecords({ games: 1_000, players: 50 }),
    'match:sets': { format: 1, ...match },
  });
  // The club's summaries are cached on the first visit.
  await page.goto('club');
  await centreOf(page, 'table');
  await page.waitForTimeout(2_000);
  await page.addInitScript(runWorkersInPage);
  await page.addInitScript(timeTheLine);
  await throttle(page);
  for (const [name, id] of [
    ['four sides', 'm998'],
    ['three sets', 'sets'],
  ]) {
    const times = [];
    for (let run = 0; run < 5; run += 1) {
      await page.goto(`replay/${id}`);
      times.push(await (await page.waitForFunction(() => window.lineTime)).jsonValue());
    }
    printTime(`Line, ${name}`, times, 1_000);
  }
});

test('tap to paint, with win chance on', async ({ page, browser, site }) => {
  const off = await browser.newPage();
  await switchOn(page);
  for (const one of [page, off]) {
    await one.goto(site.url);
    await startGame(one, FOUR);
  }
  await centreOf(page, '[data-testid="favourite"][aria-busy="false"]');
  printRatio('Tap, win chance on / off', await tapInTurn([page, off]), 1);
});

test('testing win chance on a club of 10,000 games', async ({ site }, testInfo) => {
  test.slow();
  const backup = testInfo.outputPath('club.json');
  writeFileSync(backup, clubBackup(10_000));
  const context = await install(testInfo.outputPath('club'), site.url, backup);
  const page = await context.newPage();
  await page.goto(`${site.url}club`);
  await centreOf(page, 'table');
  const started = performance.now();
  await tap(page, 'a', 'Stats');
  await centreOf(page, 'p', 'Tested on the latest');
  printFigure('Accuracy, unthrottled', `${Math.round(performance.now() - started)} ms`);
  await context.close();
});
