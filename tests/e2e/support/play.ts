import { expect } from '@playwright/test';
import { readDatabase } from './database.ts';

export const TWELVE = 'Aino Ben Chloé Daisuke Eeva Felix Gül Hana Ilkka Jules Kaito Lea'.split(' ');

/** Two players: the first reaches 50 and the second 4. */
export const FIRST_WINS = '12 1 12 1 12 1 12 1 2';

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });
export const link = (scope, name) => scope.getByRole('link', { name, exact: true });
export const nameField = (page) => page.getByRole('textbox', { name: 'Player name' });
export const dialog = (page, name) => page.getByRole('dialog', { name });
export const thrower = (page) => page.locator('[data-testid="side"][aria-current="true"]');

export function key(scope, points, group = 'Throw') {
  const name = Number(points) === 0 ? /^Miss/ : new RegExp(`^${points}\\b`);
  return scope.getByRole('group', { name: group, exact: true }).getByRole('button', { name });
}

export async function addPlayers(page, names) {
  for (const name of names) {
    await nameField(page).fill(name);
    await nameField(page).press('Enter');
  }
}

export async function pressStart(page) {
  await button(page, 'Start game').click();
  await expect(thrower(page)).toBeVisible();
}

export async function startGame(page, names = ['Aino', 'Ben'], address = './') {
  await page.goto(address);
  await addPlayers(page, names);
  await pressStart(page);
}

/** Types throws such as "12 0 5". The keyboard has no double-tap pause to wait out. */
export async function throwAll(page, throws) {
  for (const points of throws.split(' ')) await page.keyboard.type(`${points}\n`);
}

export function expectScores(page, scores) {
  return expect(page.getByTestId('score')).toHaveText(scores.map(String));
}

/** Plays a game from the lobby with the roster that is there, and returns to the lobby. */
export async function playGame(page, throws = FIRST_WINS) {
  await pressStart(page);
  await throwAll(page, throws);
  await button(dialog(page, /wins/), 'New game').click();
  await expect(nameField(page)).toBeVisible();
}

export const heading = (scope, name) => scope.getByRole('heading', { name, exact: true });
export const alert = (page, text) => page.getByRole('alert').filter({ hasText: text });
export const status = (page, text) => page.getByRole('status').filter({ hasText: text });
export const items = (scope, name) =>
  scope.getByRole('list', { name, exact: true }).getByRole('listitem');
export const gameId = (page) => new URL(page.url()).pathname.split('/').at(-1);

/** The cards of History, newest first. */
export const results = (page) => page.getByRole('article');

export function expectResults(page, headlines) {
  return expect(results(page).getByRole('heading')).toHaveText(headlines);
}

/** Goes to Play, History or Settings without loading the page again. */
export function visit(page, name) {
  return link(page.getByRole('navigation', { name: 'Main' }), name).click();
}

export async function visitSettings(page, name) {
  await visit(page, 'Settings');
  await link(page.getByRole('main'), name).click();
}

export async function leaveGame(page, choice = 'Keep for later') {
  await button(page, 'Leave').click();
  await button(page, choice).click();
  await expect(nameField(page)).toBeVisible();
}

/** Presses the button of the Fault dialog whose name includes `call`. */
export async function callFault(page, call) {
  await button(page, 'Fault').click();
  await dialog(page, 'Fault').getByRole('button', { name: call }).click();
  await expect(dialog(page, 'Fault')).toBeHidden();
}

/** Three taps: the sheet, the box whose name includes `box`, and the new value. */
export async function changeThrow(page, box, points) {
  await button(page, 'Sheet').click();
  await dialog(page, 'Score sheet').getByRole('button', { name: box }).click();
  await key(page, points, 'New score').click();
}

export async function closeDialog(page, name) {
  await button(dialog(page, name), 'Close').click();
  await expect(dialog(page, name)).toBeHidden();
}

/** Ends the session from History, and loads History afresh once that is stored. */
export async function endSession(page, choice = 'Keep the games') {
  await button(page, 'End session').click();
  await button(dialog(page, 'End this session?'), choice).click();
  await expect.poll(async () => (await readDatabase(page)).index.session).toBeNull();
  await page.reload();
}
