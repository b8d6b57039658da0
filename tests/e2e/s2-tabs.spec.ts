import { expectStored, storedThrows } from './support/database.ts';
import { deafen } from './support/failures.ts';
import {
  alert,
  button,
  dialog,
  expectResults,
  expectScores,
  FIRST_WINS,
  gameId,
  key,
  startGame,
  throwAll,
  thrower,
} from './support/play.ts';
import { comeToFront } from './support/releases.ts';
import { expect, test } from './support/test.ts';

const REFUSED = 'That tap did not count';

/** Starts a game in `page` and opens it in a second tab. */
async function secondTab(page, prepare) {
  await startGame(page);
  await throwAll(page, '1');
  await expectStored(page, gameId(page), '0:1');
  const other = await page.context().newPage();
  await prepare?.(other);
  await other.goto(page.url());
  await expectScores(other, [1, 0]);
  return other;
}

test('S2 throws made in two tabs are all in the log, each with its own side', async ({ page }) => {
  const other = await secondTab(page);
  await key(other, 7).click();
  await expectScores(page, [1, 7]);
  await key(page, 5).click();
  await expectScores(other, [6, 7]);
  await key(other, 0).click();
  await expectStored(page, gameId(page), '0:1 1:7 0:5 1:0');
  await expect(thrower(page)).toContainText('Aino');

  await button(page, 'Undo').click();
  await expect(thrower(other)).toContainText('Ben');
});

test('S2 of two simultaneous taps one counts and the other is refused', async ({ page }) => {
  const other = await secondTab(page);
  // With the database held, both tabs show their own throw before either can write it.
  await page.evaluate(async () => {
    const opening = indexedDB.open('fifty');
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    const store = opening.result.transaction('records', 'readwrite').objectStore('records');
    const channel = new BroadcastChannel('taps');
    let taps = 0;
    channel.onmessage = () => taps++;
    const hold = () => taps < 2 && store.count().addEventListener('success', hold);
    hold();
  });
  const tap = (control) => {
    control.click();
    new BroadcastChannel('taps').postMessage(null);
  };
  await Promise.all([key(page, 7).evaluate(tap), key(other, 9).evaluate(tap)]);

  await expect.poll(() => storedThrows(page, gameId(page))).toHaveLength(2);
  const [, counted] = await storedThrows(page, gameId(page));
  const [winner, loser, points] = counted === '1:7' ? [page, other, 7] : [other, page, 9];
  await expect(alert(loser, REFUSED)).toBeVisible();
  await expect(alert(winner, REFUSED)).toBeHidden();
  await expectScores(winner, [1, points]);
  await expectScores(loser, [1, points]);
  await expectStored(page, gameId(page), `0:1 1:${points}`);
});

test('S2 a tap in a tab that missed the news is refused, and the next counts', async ({ page }) => {
  const stale = await secondTab(page, deafen);
  await throwAll(page, '7');
  await expectStored(page, gameId(page), '0:1 1:7');

  await expect(thrower(stale)).toContainText('Ben');
  await key(stale, 9).click();
  await expect(alert(stale, REFUSED)).toBeVisible();
  await expectScores(stale, [1, 7]);
  await key(stale, 3).click();
  await expectStored(page, gameId(page), '0:1 1:7 0:3');
});

test('S2 a stale Undo does not take back a throw that it has not seen', async ({ page }) => {
  const stale = await secondTab(page, deafen);
  await throwAll(page, '7');
  await expectStored(page, gameId(page), '0:1 1:7');
  await button(stale, 'Undo').click();
  await expect(alert(stale, REFUSED)).toBeVisible();
  await expectScores(stale, [1, 7]);
});

test('S2 a tab that missed the news catches up when it comes to the front', async ({ page }) => {
  const stale = await secondTab(page, deafen);
  await throwAll(page, '7 2');
  await expectStored(page, gameId(page), '0:1 1:7 0:2');
  await comeToFront(stale);
  await expectScores(stale, [3, 7]);
});

test('S2 History in another tab follows a win and its undo', async ({ page, context }) => {
  const history = await context.newPage();
  await history.goto('history');
  await startGame(page);
  await throwAll(page, FIRST_WINS);
  await expectResults(history, ['Aino wins']);
  await button(dialog(page, 'Aino wins'), 'Undo').click();
  await expect(history.getByText('No games yet today')).toBeVisible();
});
