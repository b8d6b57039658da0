import { pass } from './support/clock.ts';
import { expectRows, field, openClub } from './support/club.ts';
import { readDatabase, withPrefix } from './support/database.ts';
import { openSaved, savedTournament, savedTournaments } from './support/fixtures.ts';
import { alert, button, heading, items, link } from './support/play.ts';
import { cardImage } from './support/sharing.ts';
import { expect, test } from './support/test.ts';
import {
  champion,
  changeEntrant,
  create,
  enter,
  expectDue,
  fillIn,
  fixtures,
  fromMenu,
  lateEntry,
  moreOptions,
  openTab,
} from './support/tournaments.ts';

const seeds = (page) => items(page, 'Entrants').locator('bdi');
const listed = (page) => items(page, 'Tournaments').locator('bdi');

test('the form says what is wrong, keeps what was typed, and stores nothing', async ({ page }) => {
  const tooMany = Array.from({ length: 257 }, (_, number) => `P${number}`).join('\n');
  await page.goto('tournaments/new');
  await moreOptions(page);
  for (const [values, message] of [
    [{ Entrants: 'Aino' }, 'Give the tournament a name.'],
    [{ Name: 'Open' }, 'at least 2 entrants'],
    [{ Entrants: 'Aino\n\nBen & aino' }, 'Line 3: aino has entered already.'],
    [{ Entrants: tooMany }, 'at most 256 entrants'],
    [
      { Entrants: 'Aino\nBen\nCai', Format: 'Swiss', Rounds: 'two' },
      '“Rounds” needs a whole number from 1 to 50.',
    ],
    [{ Format: 'Groups and knockout', Groups: 2 }, 'Each group needs at least 2 entrants.'],
    [{ Format: 'Rotating partners' }, 'at least 4 players'],
    [{ Format: 'Round robin', Game: 'Euchre' }, 'Line 1: “Aino” has to be 2 players'],
    [{ Game: 'Mölkky', Date: '' }, 'Choose a date.'],
  ]) {
    await fillIn(page, values);
    await button(page, 'Create').press('Enter');
    await expect(alert(page, message)).toBeVisible();
  }
  await link(page, 'All tournaments').press('Enter');
  await link(page, 'New tournament').first().press('Enter');
  await expect(field(page, 'Entrants')).toHaveValue('Aino\nBen\nCai');
  expect(Object.keys(await readDatabase(page)).filter((key) => key !== 'index')).toEqual([]);
});

test('a double tap on Create or Save counts once', async ({ page }) => {
  await page.goto('tournaments/new');
  await fillIn(page, { Name: 'Open', Entrants: 'Aino\nBen\nCai\nDan' });
  await button(page, 'Create').dblclick();
  await fillIn(page, { Aino: 50, Dan: 3 });
  await button(page, 'Save').first().dblclick();
  await expectDue(page, ['Ben v Cai']);
  const keys = async (prefix) => Object.keys(withPrefix(await readDatabase(page), prefix)).length;
  await expect.poll(async () => [await keys('tournament:'), await keys('match:')]).toEqual([1, 1]);
});

test('teams are picked from the club, seeded by rating, and renamed', async ({ page }) => {
  await openClub(page, ['Dan 50, Aino 1', 'Cai 50, Ben 1'], { address: 'tournaments/new' });
  await button(page, 'Pick from the club').press('Enter');
  await button(page, /^More/).press('Enter');
  for (const name of ['Ben', 'Aino', 'Cai']) await page.getByRole('checkbox', { name }).check();
  await button(page, 'Add').press('Enter');
  await expect(alert(page, '3 players do not make whole teams of 2.')).toBeVisible();
  await page.getByRole('checkbox', { name: 'Dan' }).check();
  await button(page, 'Add').press('Enter');
  await fillIn(page, { Name: 'Pairs' });
  await button(page, 'Create').press('Enter');

  await openTab(page, 'Entrants');
  await expect(items(page, 'Entrants')).toHaveText([/Cai & Dan Elo 1016/, /Ben & Aino Elo 984/]);
  await button(page, /^2 Ben/).press('Enter');
  await fillIn(page, { 'Team name': '<b>Owls</b>', Players: 'Ben & Eeva' });
  await button(page, 'Save').press('Enter');
  await openTab(page, 'Play');
  await expectDue(page, ['Cai & Dan v <b>Owls</b>']);
});

test('a planned tournament is seeded by a stored draw or by hand, and then started', async ({
  page,
}) => {
  await create(page, 'Single elimination', 'Aino, Ben, Cai', { Status: 'Planned' });
  await lateEntry(page, 'Dan\nEeva');
  await button(page, 'Move Eeva up').press('Enter');
  await changeEntrant(page, 'Ben', 'Remove');
  await button(page, 'Start').press('Enter');
  await expectDue(page, ['Aino v Dan', 'Cai v Eeva']);

  await fromMenu(page, 'Back to planning');
  await openTab(page, 'Entrants');
  await button(page, 'Random draw').press('Enter');
  await expect(page.getByText('Seeded by a random draw')).toBeVisible();
  const drawn = await seeds(page).allInnerTexts();
  await page.reload();
  await expect(seeds(page)).toHaveText(drawn);
});

test('the organiser orders the tie-breaks, and can end early', async ({ page }) => {
  await create(page, 'Round robin', 'Aino, Ben, Cai, Dan');
  await enter(page, 'Aino 20-10 Dan, Ben 50-45 Cai');
  await fromMenu(page, 'Settings');
  await page.getByText('How places are decided').click();
  await button(page, 'Move Points scored up').press('Enter');
  await button(page, 'Move Points scored up').press('Enter');
  await button(page.getByRole('dialog'), 'Save').press('Enter');
  await expectRows(page, 'Standings', ['Ben', 'Cai', 'Aino', 'Dan'], 1, 2);
  await fromMenu(page, 'End now');
  await expect(champion(page)).toHaveText('Ben');
  await fromMenu(page, 'Resume');
  await expect(fixtures(page)).toHaveCount(2);
});

test('new tournaments start from the club’s defaults', async ({ page }) => {
  await page.goto('settings/tournaments');
  await fillIn(page, { Game: 'Euchre', Format: 'Rotating partners', Tables: 3 });
  await button(page, 'Save these defaults').press('Enter');
  await page.goto('tournaments/new');
  for (const [label, value] of [
    ['Game', 'euchre'],
    ['Format', 'rotating'],
    ['Tables', '3'],
  ]) {
    await expect(field(page, label)).toHaveValue(value);
  }
});

test('the list filters, and a tournament is cloned, archived, deleted and restored', async ({
  page,
}) => {
  await openSaved(page, 'tournaments', savedTournaments());
  await expect(listed(page)).toHaveText([
    'Club Cup',
    'Spring Open',
    'Summer League',
    'Thursday Swiss',
  ]);
  await fillIn(page, { Status: 'Archived' });
  await expect(listed(page)).toHaveText(['Euchre night']);
  await fillIn(page, { Status: 'Under way', Format: 'Double elimination' });
  await expect(listed(page)).toHaveText(['Club Cup']);
  await fillIn(page, { Format: 'Any format', Search: 'SPR' });
  await link(page, /^Spring Open/).press('Enter');

  await fromMenu(page, 'Archive');
  await fromMenu(page, 'Make a copy');
  await expect(field(page, 'Entrants')).toHaveValue(/^Owls: Maya & Noor\nPinheads/);
  await moreOptions(page);
  await expect(button(page, /^Knockout rules Competition/)).toBeVisible();
  await button(page, 'Create').press('Enter');
  await expect(page.getByText('0 of 10 played')).toBeVisible();
  await fromMenu(page, 'Delete');
  await button(page, 'Restore').press('Enter');
  await link(page, 'All tournaments').press('Enter');
  await expect(listed(page)).toHaveText([
    'Spring Open (copy)',
    'Club Cup',
    'Summer League',
    'Thursday Swiss',
  ]);
});

test('the analytics count matches, scores, partnerships and Elo', async ({ page }) => {
  await create(page, 'Round robin', 'Aino & Ben, Cai & Dan');
  await enter(page, 'Aino & Ben 50-35 Cai & Dan');
  await openTab(page, 'Stats');
  await expect(page.getByRole('definition')).toHaveText(['1', '0', '42.5', '15.0']);
  await expectRows(page, 'Rating changes', ['Aino +16', 'Ben +16', 'Cai −16', 'Dan −16']);
  await expectRows(page, 'Partnerships', ['Aino & Ben 1 1 50', 'Cai & Dan 1 0 35']);
  await expect(page.getByRole('img', { name: 'Average score by round. 1: 43' })).toBeVisible();
});

test('the big screen follows another tab, and turns its pages', async ({ page, context }) => {
  await create(
    page,
    'Swiss',
    Array.from({ length: 18 }, (_, number) => `P${number + 1}`),
  );
  const screen = await context.newPage();
  await screen.clock.install();
  await screen.goto(`${page.url()}/display`);
  await expect(heading(screen, 'To play now · 1 / 2')).toBeVisible();
  await expect(screen.getByTestId('court')).toHaveCount(8);
  await enter(page, 'P1 20-50 P10');
  await expect(screen.getByRole('row').nth(1)).toContainText('P10');
  await pass(screen, 10);
  await expect(heading(screen, 'Standings · 2 / 2')).toBeVisible();
});

test('it prints tables or court cards, and shares a card and text', async ({ page, context }) => {
  await page.addInitScript(() => {
    window.print = () => undefined;
  });
  await openSaved(page, savedTournament('Spring Open'), savedTournaments());
  const paper = page.locator('.printable');
  await fromMenu(page, 'Print');
  await button(page, /^Standings and schedule/).press('Enter');
  await expect(paper).toContainText(/Group A.*Knockout.*Round 5/);
  await button(page, /^Score cards for the matches to play now/).press('Enter');
  await expect(paper.locator('article')).toHaveText(/Semi-final · Court 2.*Set 3.*Rui & Sanna/);
  await button(page, /^Blank score cards/).press('Enter');
  await page.emulateMedia({ media: 'print' });
  await expect(paper.getByRole('article')).toHaveCount(3);
  await expect(page.getByRole('main')).toBeHidden();

  await page.emulateMedia({ media: 'screen' });
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(savedTournament('Thursday Swiss'));
  await fromMenu(page, 'Share');
  await expect(cardImage(page)).toHaveAccessibleName(/Maya won Thursday Swiss/);
  await button(page, 'Copy text').press('Enter');
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toContain('1. Maya: 3–0\n2. Otso: 2–1');
});

test('a new tournament opens at its top, however far down Create was', async ({ page }) => {
  await create(page, 'Round robin', [...'ABCDEFGHIJKL']);
  await expect(page.getByRole('heading', { level: 1 })).toBeInViewport();
});
