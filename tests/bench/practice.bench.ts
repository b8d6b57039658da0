import { seedLargeDatabase } from '../e2e/support/database.ts';
import { startDrill } from '../e2e/support/practice.ts';
import { test } from '../e2e/support/test.ts';
import { attempt, FIFTY, NOON } from '../unit/support/practice.ts';
import { interleaved, printFigure, printRatio } from './support/figures.ts';
import { centreOf, startGame, thrower } from './support/taps.ts';
import { throttle } from './support/throttle.ts';

const ATTEMPTS = 2_000;
const TAPS = 24;

function longPractice() {
  const records = Array.from({ length: ATTEMPTS }, (_, number) =>
    attempt(`p${number}`, FIFTY, '6 0 8 9 0 7 10 4 0 6', { at: NOON + 600 * number }),
  );
  return Object.fromEntries(records.map((one) => [`practice:${one.id}`, { format: 2, ...one }]));
}

/** Each throw is undone, since one player's would add up to more than 50. */
async function tapAndUndo(pages) {
  const throwers = [];
  for (const page of pages) throwers.push([page, await thrower(page)]);
  return interleaved(TAPS, throwers, async ([page, throwOnce]) => {
    const release = await throttle(page);
    const time = await throwOnce().finally(release);
    await page.keyboard.press('Control+z');
    await page.waitForTimeout(300);
    return time;
  });
}

test(`practice with ${ATTEMPTS} attempts`, async ({ page, browser, site }) => {
  await seedLargeDatabase(page, longPractice());
  const release = await throttle(page);
  await page.goto('practice', { waitUntil: 'commit' });
  await centreOf(page, 'button', 'Fewest throws');
  printFigure('Practice opens', `${Math.round(await page.evaluate(() => performance.now()))} ms`);
  await release();

  await startDrill(page);
  const game = await browser.newPage();
  await game.goto(site.url);
  await startGame(game, ['Aino', 'Ben', 'Chloé', 'Daisuke']);
  printRatio('Tap, practice / game', await tapAndUndo([page, game]), 1.25);
});
