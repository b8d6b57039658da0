import { expect } from '@playwright/test';
import { addPlayers, button, dialog, pressStart } from './play.ts';

export const FOUR = ['Aino', 'Ben', 'Chloé', 'Daisuke'];

export const rulesRow = (page) => page.getByRole('button', { name: /Change$/ });
export const setupDialog = (page) => dialog(page, 'Set up the game');
export const toggle = (scope, name) => scope.getByRole('switch', { name });
export const sides = (page) => page.getByTestId('side');

export async function setUp(page, change) {
  await rulesRow(page).click();
  await change(setupDialog(page));
  await button(setupDialog(page), 'Done').click();
}

/** Fills in house rules by their labels. */
export function houseRules(numbers) {
  return async (form) => {
    await form.getByText('House rules').click();
    for (const [label, value] of Object.entries(numbers))
      await form.getByLabel(label).fill(String(value));
  };
}

export async function startWith(page, names, change, address = './') {
  await page.goto(address);
  await addPlayers(page, names);
  await setUp(page, change);
  await pressStart(page);
}

/** Aino and Chloé against Ben and Daisuke. */
export function startTeams(page, address) {
  return startWith(page, FOUR, (form) => toggle(form, 'Play in teams').check(), address);
}

export async function fromMore(page, name) {
  await button(page, 'More').click();
  await dialog(page, 'More').getByRole('button', { name }).click();
}

export async function nextSet(page, name = 'Next set') {
  await button(page, name).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

export async function expectMatchScore(page, sets, totals) {
  await expect(page.getByTestId('sets')).toHaveText(sets.map(String));
  await expect(page.getByTestId('total')).toHaveText(totals.map(String));
}
