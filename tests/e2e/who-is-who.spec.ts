import { expectRows, field, fillResult, manage, openClub, saveResult } from './support/club.ts';
import { alert, button, dialog } from './support/play.ts';
import { expect, test } from './support/test.ts';

const openPlayers = (page, lines) => openClub(page, lines, { address: 'club/players' });
const expectPlayers = (page, rows) => expectRows(page, 'Players', rows, 1, 3);
const confirm = (page, name) => button(page.getByRole('dialog'), name).press('Enter');
const question = (page, name) => page.getByRole('group', { name: `Who is “${name}”?` });
const answer = (page, name, choice) =>
  question(page, name).getByRole('button', { name: choice }).press('Enter');

async function merge(page, name, into) {
  await manage(page, name, 'Merge');
  await field(page, 'Into').selectOption(into);
  await confirm(page, 'Merge');
  await expect(button(page, `Manage ${name}`)).toBeHidden();
}

async function rename(page, name, to) {
  await manage(page, name, 'Rename');
  await field(dialog(page, `Rename ${name}`), 'Name').fill(to);
  await confirm(page, 'Save');
  await expect(button(page, `Manage ${to}`)).toBeVisible();
}

test('in a result, a merged name is its person, and a name given up is asked about', async ({
  page,
}) => {
  await openPlayers(page, ['Jon 50, Anna 3', 'John 50, Anna 4']);
  await merge(page, 'Jon', 'John');
  await rename(page, 'Anna', 'Mia');
  await page.goto('club/record');
  await fillResult(page, 'Jon 50, Anna 7');
  await expect(page.getByText('“Jon” is taken as John.')).toBeVisible();
  await button(page, 'Save result').press('Enter');
  await expect(alert(page, 'First say who “Anna” is.')).toBeVisible();
  await answer(page, 'Anna', 'Somebody new');
  await saveResult(page);
  await page.goto('club/players');
  await expectPlayers(page, ['Anna 1', 'John 3', 'Mia 2']);
});
