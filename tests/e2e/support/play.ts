import { expect } from '@playwright/test';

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
