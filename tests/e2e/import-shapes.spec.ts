import { field, table } from './support/club.ts';
import { button, link } from './support/play.ts';
import {
  choose,
  commit,
  exported,
  importButton,
  importFile,
  openImport,
  preview,
} from './support/sheets.ts';
import { expect, test } from './support/test.ts';
import { fillIn, fixtures } from './support/tournaments.ts';

const radio = (scope, name) => scope.getByRole('radio', { name, exact: true });
const group = (page, name) => page.getByRole('group', { name });

test('a file of no known shape is asked about once, and its next copy is read alike', async ({
  page,
}) => {
  const week = ['Quando;Chi;Contro;Loro', '2026-05-01;Ann;Bo;31', '2026-05-01;Cy;Ann;8'];
  await openImport(page);
  await choose(page, week);
  await expect(page.getByRole('alert')).toContainText('not sure how to read');
  await expect(importButton(page)).toHaveCount(0);
  await radio(page, 'Winner and loser').check();
  await expect(field(page, 'Winner')).toHaveValue('1');
  await expect(page.getByText('2 matches have no score')).toBeVisible();
  await field(page, 'Loser’s score').selectOption({ label: 'D · Loro: 31' });
  await expect(page.getByText('the winner gets the game’s target, 50')).toBeVisible();
  await expect(preview(page)).toContainText(/Ann \(Winner\)50 Bo 31/);
  await commit(page, 'Imported 2 matches');

  await page.reload();
  await choose(page, [...week.with(2, '2026-05-01;Cy;Ann;18'), '2026-05-08;Bo;Cy;40']);
  await expect(page.getByText('Read the way you chose')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Rows to check' })).toContainText(/Ann.8.*Ann.18/);
  await commit(page, 'Imported 2 matches: 1 skipped');
  await page.goto('club');
  await expect(table(page, 'Rankings').getByRole('row')).toHaveCount(4);
});

test('the preview shows how pairs are read, and lets the user change it', async ({ page }) => {
  await openImport(page);
  await choose(page, ['Player 1,Player 2,Player 3,Player 4,Score', 'Ann,Bo,Cy,Di,50-9']);
  await expect(preview(page)).toContainText('Ann & Bo');
  await radio(page, '1 and 3 against 2 and 4').check();
  await expect(preview(page)).toContainText('Ann & Cy');

  await choose(page, ['Home;Away;Score', 'Smith, Ann;Jones, Bo;50-9']);
  const question = group(page, /How many people is “.?Smith, Ann/);
  await expect(radio(question, 'One person')).toBeChecked();
  await expect(page.getByText('2 new players')).toBeVisible();
  await radio(question, '2 people').check();
  await expect(page.getByText('4 new players')).toBeVisible();
});

test('a column that looks important holds the import up until it is explained', async ({
  page,
}) => {
  await openImport(page);
  await choose(page, ['Winner,Loser,Score', 'Ann,Bo,7']);
  await expect(importButton(page)).toBeDisabled();
  await field(page, 'C · Score').selectOption({ label: 'Loser score' });
  await commit(page, 'Imported 1 match');
});

test('a result without a score is shown by its names, and can be given one', async ({ page }) => {
  await openImport(page);
  await importFile(page, ['Date,Winner,Loser', '2026-05-01,Ann,Bo'], 'Imported 1 match');
  for (const address of ['club', 'club/activity', 'club/results', 'history']) {
    await page.goto(address);
    await expect(page.getByRole('main')).toContainText(/Ann|results\.csv/);
    await expect(page.getByRole('main')).not.toContainText(/undefined|NaN|Ann.0\b/);
  }
  await page.goto('export');
  const [, id] = /#(\w+)/.exec(await exported(page, 'Matches'));
  await page.goto(`replay/${id}`);
  await expect(page.getByRole('main')).toContainText('Ann wins');
  await expect(page.getByRole('main')).not.toContainText(/undefined|NaN/);

  await page.goto(`club/results/${id}`);
  await field(page, 'Date').fill('2026-05-02');
  await button(page, /^Save/).press('Enter');
  await expect(page).not.toHaveURL(new RegExp(id));
  await page.goto(`club/results/${id}`);
  await field(page, 'Score of Ann').fill('50');
  await field(page, 'Score of Bo').fill('20');
  await button(page, /^Save/).press('Enter');
  await expect(page.getByRole('main')).toContainText(/Ann.50/);
});

test('a table that is pasted as entrants gives its names alone', async ({ page }) => {
  await page.goto('tournaments/new');
  await fillIn(page, { Name: 'Cup', Entrants: 'Zoe\tEast\nIlkka\tWest' });
  await button(page, 'Create').press('Enter');
  await expect(page.getByRole('alert')).toContainText('Choose the ones that hold the names');
  await field(page, 'A').selectOption('Name');
  await expect(page.getByText('2 entrants')).toBeVisible();

  await fillIn(page, { Entrants: '#\tPlayer\tClub\n1.\tZoe\tEast\n2.\tIlkka\tWest' });
  await expect(preview(page).getByRole('columnheader', { name: 'Club' })).toHaveAttribute(
    'data-unused',
    'true',
  );
  await button(page, 'Create').press('Enter');
  await expect(fixtures(page)).toHaveCount(1);
  await expect(fixtures(page)).toContainText(/Zoe.*Ilkka|Ilkka.*Zoe/);
  await expect(page.getByRole('main')).not.toContainText('East');
});

function paste(input, text) {
  return input.evaluate((element, data) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', data);
    element.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);
}

const LIST = 'No.\tName\tClub\n1.\tZoe\tEast\n2.\tIlkka\tEast\n';

test('a list that is pasted among the club’s players is previewed', async ({ page }) => {
  await page.goto('club/players');
  await paste(page.getByRole('textbox').first(), LIST);
  await commit(page, 'Imported 2 players');
  await link(page, 'See what was imported').press('Enter');
  await expect(page.getByRole('main')).toContainText('Ilkka');
});

test('a list that is pasted in the lobby is offered as its names', async ({ page }) => {
  await page.goto('');
  await paste(field(page, 'Player name'), LIST);
  await expect(field(page, 'Player name')).toHaveValue('Zoe, Ilkka');
  await expect(button(page, /2 players/)).toBeVisible();
});
