import { readDatabase, withPrefix } from './support/database.ts';
import { openSaved, SAVED, savedDatabase } from './support/fixtures.ts';
import {
  addPlayers,
  button,
  dialog,
  endSession,
  expectResults,
  expectScores,
  FIRST_WINS,
  heading,
  items,
  leaveGame,
  link,
  playGame,
  pressStart,
  results,
  startGame,
  throwAll,
  visit,
  visitSettings,
} from './support/play.ts';
import { test } from './support/profile.ts';
import { expect } from './support/test.ts';

const SECOND_WINS = '0 1 0 1 0';
const SIX_HOURS = 6 * 60 * 60 * 1000;

const noGames = (page) => heading(page, 'No games yet today');
const lastSession = (page) => page.getByRole('link', { name: /^Last session/ });
const keepRecords = (page) => page.getByRole('switch', { name: 'Keep club records' });
const storedMatches = async (page) => Object.keys(withPrefix(await readDatabase(page), 'match:'));

/** Leaves one finished and one unfinished game, both stored. */
async function playAfternoon(page) {
  await addPlayers(page, ['Aino', 'Ben']);
  await playGame(page);
  await pressStart(page);
  await leaveGame(page);
  await expect.poll(() => storedMatches(page)).toHaveLength(2);
}

test('History lists winner, scores and duration, with a tally of wins', async ({ page }) => {
  await page.clock.setFixedTime('2026-06-14T12:00:00Z');
  await startGame(page);
  await page.clock.setFixedTime('2026-06-14T12:17:00Z');
  await throwAll(page, FIRST_WINS);
  await button(dialog(page, 'Aino wins'), 'New game').click();
  await playGame(page, SECOND_WINS);
  await playGame(page, SECOND_WINS);

  await visit(page, 'History');
  await expectResults(page, ['Ben wins', 'Ben wins', 'Aino wins']);
  await expect(results(page).last()).toContainText('12:00 · 17 mins');
  await expect(items(results(page).last(), 'Final places')).toHaveText([/Aino.*50$/, /Ben.*4$/]);
  await expect(items(page, 'Wins')).toHaveText([/Ben 2 wins 3 games/, /Aino 1 win 3 games/]);
});

test('empty lists say what will come', async ({ page }) => {
  await page.goto('history');
  await expect(noGames(page)).toBeVisible();
  await link(page, 'Past sessions').click();
  await expect(heading(page, 'No past sessions')).toBeVisible();
});

test('an ended session is one tap away, and only the first one asks', async ({ page }) => {
  await page.goto('./');
  await playAfternoon(page);
  await visit(page, 'History');
  await endSession(page, 'Keep the games');
  await expect(noGames(page)).toBeVisible();
  await lastSession(page).click();
  await expectResults(page, ['Aino wins']);

  await visit(page, 'Play');
  await playGame(page, SECOND_WINS);
  await visit(page, 'History');
  await expectResults(page, ['Ben wins']);
  await endSession(page, 'End session');
  await link(page, 'Past sessions').click();
  await expect(page.getByRole('link', { name: '1 game' })).toHaveText([
    /Ben: 1 win/,
    /Aino: 1 win/,
  ]);
});

test('erasing a session spares the unfinished game, and answers for that session alone', async ({
  page,
}) => {
  await page.goto('./');
  await playAfternoon(page);
  await visit(page, 'History');
  await endSession(page, 'Erase the games');
  await expect(noGames(page)).toBeVisible();
  expect(await storedMatches(page)).toHaveLength(1);
  await visitSettings(page, 'On this device');
  await expect(keepRecords(page)).toBeChecked();
  await visit(page, 'Play');
  await link(page, 'Continue').click();
  await expectScores(page, [0, 0]);
});

test('closing the browser ends the session only with club records off', async ({ profile }) => {
  let page = await profile.start();
  await page.goto('./');
  await playAfternoon(page);
  await profile.quit();

  page = await profile.start();
  await page.goto('history');
  await expectResults(page, ['Aino wins']);
  await visitSettings(page, 'On this device');
  await keepRecords(page).uncheck();
  await expect.poll(async () => (await readDatabase(page)).index.keepRecords).toBe(false);
  await visit(page, 'History');
  await expect(page.getByRole('alert')).toContainText('erased');
  const newTab = await page.context().newPage();
  await newTab.goto('history');
  await expectResults(newTab, ['Aino wins']);
  await profile.quit();

  page = await profile.start();
  await page.goto('history');
  await expect(noGames(page)).toBeVisible();
  await expect.poll(() => storedMatches(page)).toHaveLength(1);
  await visit(page, 'Play');
  await expect(link(page, 'Continue')).toBeVisible();
});

test('six hours without play end the session at the next start', async ({ page }) => {
  const lastPlayed = savedDatabase().index.session.lastPlayedAt * 1000;
  await openSaved(page, 'history');
  await page.clock.setFixedTime(lastPlayed + SIX_HOURS - 1000);
  await page.reload();
  await expectResults(page, ['Abandoned', 'Ben wins']);

  await page.clock.setFixedTime(lastPlayed + SIX_HOURS);
  await page.reload();
  await expect(noGames(page)).toBeVisible();
  await lastSession(page).click();
  await expectResults(page, ['Abandoned', 'Ben wins']);
  await visit(page, 'Play');
  await expect(link(page, 'Continue')).toBeVisible();
});

test('a deleted game leaves the tally, and comes back with Undo', async ({ page }) => {
  await openSaved(page, `history/past/${SAVED.saturday}`);
  const remove = button(results(page).filter({ hasText: '大輔 wins' }), 'Delete');
  await remove.click();
  await expectResults(page, ['Aino wins']);
  await expect(items(page, 'Wins')).toHaveCount(2);
  await button(page, 'Undo').click();
  await expectResults(page, ['大輔 wins', 'Aino wins']);
  await expect(items(page, 'Wins')).toHaveCount(4);

  await remove.click();
  await page.goto(`game/${SAVED.faults}`);
  await expect(heading(page, 'Game deleted')).toBeVisible();
  await button(page, 'Bring it back').click();
  await expect(dialog(page, '大輔 wins')).toBeVisible();
});
