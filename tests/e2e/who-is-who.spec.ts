import { PRESETS } from '../../src/games/molkky/rules/presets.ts';
import {
  clubRecords,
  expectRows,
  field,
  fillResult,
  manage,
  openClub,
  openTab,
  saveResult,
} from './support/club.ts';
import { seedDatabase } from './support/database.ts';
import { breakableStorage } from './support/failures.ts';
import {
  addPlayers,
  alert,
  button,
  dialog,
  expectScores,
  items,
  leaveGame,
  nameField,
  pressStart,
  startGame,
  throwAll,
  visit,
} from './support/play.ts';
import { FOUR, setUp, sides, toggle } from './support/setup.ts';
import { expect, test } from './support/test.ts';

const openPlayers = (page, lines) => openClub(page, lines, { address: 'club/players' });
const expectPlayers = (page, rows) => expectRows(page, 'Players', rows, 1, 3);
const confirm = (page, name) => button(page.getByRole('dialog'), name).press('Enter');
const seats = (page) => items(page, 'Playing order').locator('bdi');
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
  await expect(page.getByText('“Jon” means John.')).toBeVisible();
  await button(page, 'Save result').press('Enter');
  await expect(alert(page, 'First say who “Anna” is.')).toBeVisible();
  await answer(page, 'Anna', 'Somebody new');
  await saveResult(page);
  await page.goto('club/players');
  await expectPlayers(page, ['Anna 1', 'John 3', 'Mia 2']);
});

test('the lobby follows the directory, and asks which of two namesakes is meant', async ({
  page,
}) => {
  await openPlayers(page, ['Jon 50, Anna 3', 'John 50, Dan 4', 'Eve 50, Dan 5']);
  await visit(page, 'Play');
  await addPlayers(page, ['Jon', 'Dan', 'Eve']);
  await visit(page, 'Club');
  await openTab(page, 'Players');
  await merge(page, 'Jon', 'John');
  await rename(page, 'Eve', 'Eva');
  await manage(page, 'Dan', 'Delete');
  await confirm(page, 'Delete');
  await field(page, 'Name').fill('Anna');
  await field(page, 'Name').press('Enter');
  await button(page, 'Add somebody else of that name').press('Enter');
  await expectPlayers(page, ['Anna (1) 1', 'Anna (2) 0', 'Eva 1', 'John 2']);

  await visit(page, 'Play');
  await expect(seats(page)).toHaveText(['John', 'Eva']);
  await nameField(page).fill('anna');
  await button(page, 'Start game').press('Enter');
  await expect(alert(page, 'First say who “anna” is.')).toBeVisible();
  await page.reload();
  await answer(page, 'anna', /^Anna \(1\) Last played .* with John/);
  await addPlayers(page, ['Anna']);
  await expect(seats(page)).toHaveText(['John', 'Eva', 'Anna (1)', 'Anna (2)']);
  await pressStart(page);
});

test('an edited name keeps its team and handicap, and a new spelling is taken without Enter', async ({
  page,
}) => {
  await startGame(page, ['anna', ...FOUR.slice(1)]);
  await leaveGame(page);
  await setUp(page, async (form) => {
    await toggle(form, 'Play in teams').check();
    await form.getByText('Head starts').click();
    await form.getByLabel('Head start for Ben & Daisuke').fill('20');
  });
  await page.getByLabel('Name of team 2').fill('Blues');
  await button(page, 'Rename Ben').press('Enter');
  await field(page, 'New name for Ben').fill('Zoe');
  await button(page, 'Rename anna').press('Enter');
  await field(page, 'New name for anna').fill('Anna');
  await pressStart(page);
  await expect(sides(page)).toHaveText([/Anna & Chloé/, /Blues.*Zoe/]);
  await expectScores(page, [0, 20]);
  await page.goto('club/players');
  await expectPlayers(page, ['Anna 0', 'Ben 0', 'Chloé 0', 'Daisuke 0', 'Zoe 0']);
});

test('at a club night Jon is John, and a deleted player does not come back', async ({ page }) => {
  await openPlayers(page, ['Jon 50, Anna 3', 'John 50, Dan 4']);
  await merge(page, 'Jon', 'John');
  await page.goto('club/night');
  await button(page, 'Everybody').press('Enter');
  await page.getByRole('checkbox', { name: 'John' }).uncheck();
  await button(page, 'Nobody').press('Enter');
  await button(page, 'Undo').press('Enter');
  await field(page, 'Somebody new').fill('Jon');
  await field(page, 'Somebody new').press('Enter');
  await expect(page.getByText('3 here')).toBeVisible();
  await button(page, 'Draw round 1').press('Enter');
  await expect(page.getByText(/^Sitting out/)).toBeVisible();

  await page.goto('club/players');
  await manage(page, 'Dan', 'Delete');
  await confirm(page, 'Delete');
  await expectPlayers(page, ['Anna 1', 'John 2']);
  await page.goto('club/night');
  await button(page, 'Draw again').press('Enter');
  await button(dialog(page, 'Draw round 1 again?'), 'Draw again').press('Enter');
  await expect(page.getByText(/^Sitting out/)).toHaveCount(0);
  await button(page, 'Score live').press('Enter');
  await expect(sides(page)).toHaveText([/Anna|John/, /Anna|John/]);
});

test('with storage full, a typed name is still its player, and a reload keeps the names', async ({
  page,
}) => {
  const storage = await breakableStorage(page);
  await openPlayers(page, ['Anna 50, Dan 4']);
  await expectPlayers(page, ['Anna 1', 'Dan 1']);
  await storage.fail();
  await startGame(page, ['Zoe', 'anna']);
  await throwAll(page, '5');
  await page.reload();
  await expect(sides(page)).toHaveText([/Zoe/, /Anna/]);
  await expectScores(page, [5, 0]);
  await storage.mend();
  await page.goto('club/players');
  await expectPlayers(page, ['Anna 1', 'Dan 1', 'Zoe 0']);
});

test('the lobby of format 1 comes back with its names, teams and handicaps', async ({ page }) => {
  const setup = {
    game: null,
    choices: { options: PRESETS.casual, handicaps: [['anna\nzoe', 20]] },
    teams: [
      { name: 'Reds', players: ['Dan', 'Eve'] },
      { name: '', players: ['Anna', 'Zoe'] },
    ],
    rated: null,
  };
  const records = clubRecords(['Anna 50, Dan 4, Eve 3']);
  records.index.roster = ['Dan', 'Eve', 'Anna', 'Zoe'];
  await seedDatabase(page, records);
  await page.evaluate((text) => localStorage.setItem('fifty:setup', text), JSON.stringify(setup));
  await page.goto('./');
  await expect(seats(page)).toHaveText(records.index.roster);
  await pressStart(page);
  await expect(sides(page)).toHaveText([/Reds.*Dan/, /Anna & Zoe/]);
  await expectScores(page, [0, 20]);
  await page.goto('club/players');
  await expectPlayers(page, ['Anna 1', 'Dan 1', 'Eve 1', 'Zoe 0']);
});
