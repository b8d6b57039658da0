import { pass } from './support/clock.ts';
import { readDatabase } from './support/database.ts';
import {
  button,
  dialog,
  expectScores,
  gameId,
  leaveGame,
  link,
  startGame,
  throwAll,
} from './support/play.ts';
import { fromMore, houseRules, startWith, toggle } from './support/setup.ts';
import { copyFromShare, saveShared } from './support/sharing.ts';
import { expect, test } from './support/test.ts';

const NOON = Date.UTC(2026, 5, 20, 12);
const YEAR = 365 * 86_400_000;
const PAIR = ['Aino', 'Ben'];

const timer = (page, name) => page.getByRole('timer', { name });
const startTimedSet = (page) => startWith(page, PAIR, houseRules({ 'Minutes per set': 5 }));
const startKocurme = (page) =>
  startWith(page, PAIR, (form) => toggle(form, 'Clock').check(), './?game=kocurme');

function showScreen(page, shown) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, !shown);
}

async function lockScreenFor(page, seconds) {
  await showScreen(page, false);
  await pass(page, seconds);
  await showScreen(page, true);
}

async function reloadAfter(page, type) {
  const last = async () => (await readDatabase(page))[`match:${gameId(page)}`].events.at(-1).type;
  await expect.poll(last).toBe(type);
  await page.reload();
}

// Time also flows by itself, so a clock is read to the half minute.
test.beforeEach(({ page }) => page.clock.install({ time: NOON }));

test('a set’s clock survives a locked screen and a reload, and its last round an Undo', async ({
  page,
}) => {
  await startTimedSet(page);
  await lockScreenFor(page, 61);
  await throwAll(page, '5 6');
  await pass(page, 60);
  await reloadAfter(page, 'entered');
  await expect(timer(page, 'set')).toHaveText(/2:[345]\d/);

  await pass(page, 180);
  await expect(page.getByText('Last round')).toBeVisible();
  await button(page, 'Undo').click();
  await throwAll(page, '9 1');
  await expectScores(page, [6, 9]);
  await expect(page.getByText(/^Next/)).toBeHidden();
  await throwAll(page, '1');
  await expect(dialog(page, 'Ben wins')).toBeVisible();
});

test('a set that may have run out behind a locked screen is asked about', async ({ page }) => {
  await startTimedSet(page);
  await pass(page, 121);
  await lockScreenFor(page, 240);
  const question = dialog(page, 'Did the time run out?');
  await question.getByRole('button', { name: /^Carry on with 2:[345]\d left/ }).click();
  await expect(page.getByText('Last round')).toBeHidden();
  await lockScreenFor(page, 240);
  await button(question, 'Time is up').click();
  await expect(page.getByText('Last round', { exact: true })).toBeVisible();
});

test('a game that is kept for later, or left for another screen, is paused', async ({ page }) => {
  await startTimedSet(page);
  await pass(page, 61);
  await leaveGame(page);
  await expect(page.getByText('Paused', { exact: true }).first()).toBeVisible();
  await pass(page, 200);
  await link(page, 'Continue').click();
  await expect(timer(page, 'set')).toHaveText(/3:[345]\d/);

  await button(page, 'Resume').click();
  await button(page, 'More').click();
  await link(page, 'Rules').click();
  await expect(page.getByRole('heading', { name: /^How to play/ })).toBeVisible();
  await pass(page, 200);
  await page.goBack();
  await expect(button(page, 'Resume')).toBeVisible();
  await expect(timer(page, 'set')).toHaveText(/3:[2345]\d/);
});

test('Köçürme is paused on both phones by a hand-over, whatever their clocks say', async ({
  page,
  browser,
}) => {
  await startKocurme(page);
  await pass(page, 61);
  await fromMore(page, 'Hand over');
  const address = await copyFromShare(page);
  await pass(page, 3600);
  await button(dialog(page, 'Hand over this game'), 'Close').click();
  await expect(button(page, 'Resume')).toBeVisible();

  const friend = await (await browser.newContext()).newPage();
  await friend.clock.install({ time: NOON + YEAR });
  await friend.goto(address);
  await saveShared(friend);
  await friend.goto(page.url());
  await button(friend, 'Resume').click();
  await expect(friend.getByRole('timer')).toHaveText([/3:[345]\d/, '5:00']);
  await friend.context().close();
});

test('Köçürme is lost by time at the board, never by a device clock or a locked screen', async ({
  page,
}) => {
  await startKocurme(page);
  await page.clock.setSystemTime(NOON + YEAR);
  await page.locator('button[data-pit="0"]').press('Enter');
  await reloadAfter(page, 'entered');
  await expect(page.getByRole('timer')).toHaveText([/^[45]:/, /^[45]:/]);
  await lockScreenFor(page, 290);
  await button(page, 'Resume').click();
  await expect(timer(page, 'Ben')).toHaveText(/^[45]:/);
  await pass(page, 300);
  await expect(dialog(page, 'Aino wins')).toContainText('Out of time');
  await expect(dialog(page, 'Aino wins')).toContainText('5 mins');
});

test('the throw clock warns by vibration and sound, and does nothing else', async ({ page }) => {
  await page.addInitScript(() => {
    window.warnings = [];
    navigator.vibrate = () => warnings.push('vibration');
    OscillatorNode.prototype.start = () => warnings.push('note');
    OscillatorNode.prototype.stop = () => undefined;
  });
  const warnings = () => page.evaluate(() => window.warnings.join(' '));
  await startGame(page, PAIR, './?rules=competition');
  await throwAll(page, '5');
  await page.evaluate(() => window.warnings.splice(0));
  await pass(page, 30);
  await expect(timer(page, 'throw')).toHaveText(/0:[23]\d/);
  expect(await warnings()).toBe('');
  await pass(page, 20);
  await expect.poll(warnings).toMatch(/^vibration note/);
  await pass(page, 25);
  await expect.poll(warnings).toBe('vibration note vibration note note');
  await throwAll(page, '5');
  await expect(timer(page, 'throw')).toHaveText(/1:00|0:5\d/);
});

test('a round limit is shown, and ends the game', async ({ page }) => {
  await startWith(page, PAIR, houseRules({ 'Rounds per set': 2 }));
  await throwAll(page, '5 6');
  await expect(page.getByText('Round 2 of 2 Last round')).toBeVisible();
  await throwAll(page, '9 1');
  await expect(dialog(page, 'Aino wins')).toBeVisible();
});
