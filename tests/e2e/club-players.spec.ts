import {
  expectRatings,
  expectRows,
  field,
  manage,
  openClub,
  openTab,
  profileOf,
} from './support/club.ts';
import {
  addPlayers,
  alert,
  button,
  dialog,
  heading,
  items,
  playGame,
  visit,
} from './support/play.ts';
import { expect, test } from './support/test.ts';

const openPlayers = (page, lines) => openClub(page, lines, { address: 'club/players' });
const expectPlayers = (page, rows) => expectRows(page, 'Players', rows, 1, 3);
const confirm = (page, name) => button(page.getByRole('dialog'), name).press('Enter');

test('a player is added, found and renamed through history', async ({ page }) => {
  await openPlayers(page, ['Aino 50, Ben 3']);
  await field(page, 'Name').fill(' ben ');
  await button(page, 'Add player').click();
  await expect(alert(page, 'has a player of that name')).toBeVisible();
  await field(page, 'Name').fill('<b>Søren</b>');
  await field(page, 'Name').press('Enter');
  await field(page, 'Search').fill('soren');
  await expectPlayers(page, ['<b>Søren</b> 0']);
  await field(page, 'Search').fill('');

  await manage(page, 'Aino', 'Rename');
  await field(dialog(page, 'Rename Aino'), 'Name').fill('Ben');
  await confirm(page, 'Save');
  await expect(alert(page, 'merge them')).toBeVisible();
  await field(dialog(page, 'Rename Aino'), 'Name').fill('Aino V');
  await confirm(page, 'Save');
  await openTab(page, 'Activity');
  await expect(page.getByText('Aino was renamed Aino V')).toBeVisible();
  await page.goto('replay/m0');
  await expect(heading(page, 'Aino V wins')).toBeVisible();
});

test('two who met cannot be merged, and are told why; two who did not become one', async ({
  page,
}) => {
  await openPlayers(page, ['Aino 50, Ben 3', 'Ainoo 50, Ben 4']);
  await manage(page, 'Ainoo', 'Merge');
  await field(page, 'Into').selectOption('Ben');
  await confirm(page, 'Merge');
  await expect(alert(page, 'Ainoo and Ben played in the same game on 13 Jun 2026')).toBeVisible();
  await field(page, 'Into').selectOption('Aino');
  await confirm(page, 'Merge');
  await expectPlayers(page, ['Aino 2', 'Ben 2']);

  await page.goto('replay/m1');
  await expect(heading(page, 'Aino wins')).toBeVisible();
  await visit(page, 'Play');
  await addPlayers(page, ['Ainoo', 'Ben']);
  await playGame(page);
  await page.goto('club/players');
  await expectPlayers(page, ['Aino 3', 'Ben 3']);
  await manage(page, 'Aino', 'Separate Ainoo');
  await expectPlayers(page, ['Aino 2', 'Ainoo 1', 'Ben 3']);
});

test('deleting a player leaves the others’ history and ratings whole', async ({ page }) => {
  await openPlayers(page, ['A 50, B 20', 'B 50, C 30']);
  await manage(page, 'B', 'Delete');
  await confirm(page, 'Delete');
  await openTab(page, 'Rankings');
  await expectRatings(page, ['A 1016', 'C 983']);
  await page.goto(profileOf('C'));
  await expect(items(page, 'Recent games')).toHaveText([/^Lost B.50 · C.30/]);

  await page.goto('club/players');
  await field(page, 'Show').selectOption('Deleted');
  await manage(page, 'B', 'Bring back');
  await openTab(page, 'Rankings');
  await expectRatings(page, ['A 1016', 'B 1001', 'C 983']);
});

test('several players are given a starting rating, and archived, at once', async ({ page }) => {
  await openPlayers(page, ['A 50, B 20', 'C 50, D 30']);
  await field(page, 'Select A').check();
  await field(page, 'Select B').check();
  await button(page, 'Set starting rating').click();
  await field(page, 'Starting rating').fill('high');
  await confirm(page, 'Save');
  await expect(alert(page, 'whole number from 0 to 5000')).toBeVisible();
  await field(page, 'Starting rating').fill('1500');
  await confirm(page, 'Save');
  await openTab(page, 'Rankings');
  await expectRatings(page, ['A 1516', 'B 1484', 'C 1016', 'D 984']);

  await openTab(page, 'Players');
  await field(page, 'Select A').check();
  await button(page, 'Select all').click();
  await field(page, 'Select C').uncheck();
  await button(page, 'Archive').press('Enter');
  await expectPlayers(page, ['C 1']);
  await page.goto('club');
  await expectRatings(page, ['C 1016']);
});
