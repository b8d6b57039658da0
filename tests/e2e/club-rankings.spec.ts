import {
  expectRatings,
  expectRows,
  field,
  openClub,
  openFilters,
  openTab,
  profileOf,
  table,
} from './support/club.ts';
import { readDatabase, withPrefix } from './support/database.ts';
import { downloadFrom } from './support/files.ts';
import {
  alert,
  button,
  dialog,
  FIRST_WINS,
  heading,
  items,
  link,
  playGame,
  pressStart,
  startGame,
  status,
  throwAll,
  visit,
} from './support/play.ts';
import { expect, test } from './support/test.ts';

const SEASON = ['Chloé 50, Ben 49', 'Aino 50, Ben 48', 'Aino 50, Ben 47, Chloé 3'];

const figure = (page, name) => page.getByRole('term').filter({ hasText: name }).locator('+ dd');

test('the rankings sort, search and filter, and Points makes a season table', async ({ page }) => {
  await openClub(page, SEASON);
  await expect(table(page, 'Rankings').getByRole('columnheader')).toHaveText([
    'Rank',
    'Name',
    'Elo',
    'Win rate',
    'Games',
    'Wins',
    'Points',
  ]);
  await expectRows(
    page,
    'Rankings',
    ['1 Aino 1030 100% 2 2 100', '2 Chloé 999 50% 2 1 53', '3 Ben 971 0% 3 0 144'],
    0,
    7,
  );

  await button(page, 'Points').click();
  await expectRows(page, 'Rankings', ['1 Ben', '2 Aino', '3 Chloé'], 0, 2);
  await button(page, 'Name').click();
  await expectRows(page, 'Rankings', ['1 Aino', '3 Ben', '2 Chloé'], 0, 2);
  await button(page, 'Name').click();
  await expect(page.getByRole('columnheader', { name: 'Name' })).toHaveAttribute(
    'aria-sort',
    'descending',
  );

  await openFilters(page);
  await field(page, 'Search').fill('CHLOE');
  await expectRows(page, 'Rankings', ['2 Chloé'], 0, 2);
  await field(page, 'Search').fill('zz');
  await expect(heading(page, 'Nobody found')).toBeVisible();
  await field(page, 'Search').fill('');
  await field(page, 'Minimum games').selectOption('3');
  await expectRatings(page, ['Ben 971']);

  await field(page, 'Minimum games').selectOption('1');
  await field(page, 'Period').selectOption('By date');
  await field(page, 'To').fill('2026-06-11');
  await expectRatings(page, ['Chloé 1016', 'Ben 984']);
  await field(page, 'From').fill('2026-06-12');
  await expect(alert(page, '“From” is after “To”')).toBeVisible();
});

test('Euchre has rankings of its own, fifty to a page', async ({ page }) => {
  const lines = Array.from({ length: 14 }, (_, at) => `A${at}+B${at} 10, C${at}+D${at} 4`);
  await openClub(page, lines, { game: 'euchre', address: 'club?game=euchre' });
  const rows = table(page, 'Rankings').locator('tbody tr');
  await expect(table(page, 'Rankings').getByRole('columnheader')).toHaveText([
    'Rank',
    'Name',
    'Elo',
    'Win rate',
    'Games',
    'Wins',
  ]);
  await expect(rows).toHaveCount(50);
  await button(page, 'Next page').click();
  await expect(rows).toHaveCount(6);
  await expect(page.getByText('51–56 of 56')).toBeVisible();
  await openFilters(page);
  await field(page, 'Search').fill('a13');
  await expectRatings(page, ['A13 1016']);
  await button(page, 'Mölkky').click();
  await expect(heading(page, 'No finished Mölkky games yet')).toBeVisible();
});

test('a long table fills its page after the first screenful, and prints whole', async ({
  page,
}) => {
  const lines = Array.from({ length: 70 }, (_, at) => `A${at}+B${at} 10, C${at}+D${at} 4`);
  await openClub(page, lines, { game: 'euchre', address: 'club?game=euchre' });
  await expect(table(page, 'Rankings').locator('tbody tr')).toHaveCount(50);
  await page.goto('club/analytics?game=euchre');
  await expect(heading(page, 'Partnerships')).toBeVisible();
  const printed = await page.evaluate(() => {
    dispatchEvent(new Event('beforeprint'));
    return document.querySelectorAll('.printable table[aria-label="Rankings"] tbody tr').length;
  });
  expect(printed).toBe(280);
  await expect(page.locator('.printable')).toContainText(
    'Showing the 20 most regular of 140 pairs',
  );
});

test('a profile has the rating, partners, head-to-head and paged games', async ({ page }) => {
  const lines = [...Array(11).fill('Aino+Cai 7, Ben+Dan 7'), 'Aino+Ben 10, Cai+Dan 4'];
  await openClub(page, lines, { game: 'euchre', address: profileOf('Aino') });
  await expect(page.getByText('Member since 2 Jun 2026')).toBeVisible();
  await expect(figure(page, 'Elo')).toHaveText('1016 +16 in the last 5 rated games');
  await expect(figure(page, 'Win rate')).toHaveText('8% 1 win');
  await expectRows(page, 'Partners', ['Cai 11 0% ±0 12 Jun 2026', 'Ben 1 100% +16 13 Jun 2026']);
  await expectRows(page, 'Head-to-head', ['Dan 12 1 11 0', 'Ben 11 0 11 0', 'Cai 1 1 0 0']);
  await expect(
    page.getByRole('img', { name: 'Elo from 1000 to 1016 over 12 games' }),
  ).toBeVisible();
  await page.getByText('Show as a table').click();
  await expect(table(page, 'Rating after each game').getByRole('row').nth(1)).toHaveText(
    '13 Jun 2026+161016',
  );

  await expect(items(page, 'Recent games').first()).toContainText('Won with Ben');
  await button(
    page.getByRole('navigation', { name: 'Pages of Recent games' }),
    'Next page',
  ).click();
  await expect(items(page, 'Recent games')).toHaveText([/Drew with Cai/, /Drew with Cai/]);
  await items(page, 'Recent games').last().getByRole('link').press('Enter');
  await expect(page).toHaveURL(/replay\/m0$/);
  await expect(heading(page, 'A draw')).toBeVisible();
});

test('the winner card shows ratings only once the club has been opened', async ({ page }) => {
  await startGame(page);
  await throwAll(page, FIRST_WINS);
  await expect(dialog(page, 'Aino wins')).not.toContainText('Rating');
  await button(page, 'New game').click();
  await visit(page, 'Club');
  await expectRatings(page, ['Aino 1016', 'Ben 984']);
  await visit(page, 'Play');
  await pressStart(page);
  await throwAll(page, FIRST_WINS);
  await expect(items(page, 'Rating changes')).toHaveText(['Aino 1031 +15', 'Ben 969 −15']);

  await button(dialog(page, 'Aino wins'), 'Undo').click();
  await page.goto('club');
  await expectRatings(page, ['Aino 1016', 'Ben 984']);
});

test('the club follows a game that ends in another tab', async ({ page, context }) => {
  await openClub(page, ['Aino 50, Ben 3']);
  await expectRatings(page, ['Aino 1016', 'Ben 984']);
  const other = await context.newPage();
  await startGame(other, ['Ben', 'Aino']);
  await throwAll(other, FIRST_WINS);
  await expectRatings(page, ['Ben 1001', 'Aino 999']);
});

test('every chart has its table, and the report prints in place of the screen', async ({
  page,
}) => {
  await openClub(page, ['Aino+Ben 10, Cai+Dan 4'], { game: 'euchre', address: 'club/analytics' });
  await expect(page.getByRole('main').getByRole('img')).toHaveCount(3);
  for (const summary of await page.getByText('Show as a table').all()) await summary.press('Enter');
  await expectRows(page, 'Rating distribution', [
    '980–989 2',
    '990–999 0',
    '1000–1009 0',
    '1010–1019 2',
  ]);
  await expectRows(page, 'Games by day', ['13 Jun 2026 1']);
  await expectRows(page, 'Partnerships', ['1 100% +16', '1 0% −16'], 1, 4);

  await page.evaluate(() => {
    window.print = () => undefined;
  });
  await button(page, 'Print report').click();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('heading')).toHaveText([
    'Club',
    'Euchre · 1 game',
    'Rating distribution',
    'Games by day',
    'Partnerships',
  ]);
  await expect(table(page, 'Rankings').getByRole('row')).toHaveCount(5);
});

test('the demo club is marked, stays out of History and backups, and goes in one tap', async ({
  page,
}) => {
  await page.goto('club');
  await button(page, 'Try a demo club').click();
  await expect(status(page, 'made up')).toBeVisible();
  await expect(table(page, 'Rankings').getByRole('link')).toHaveText(Array(10).fill(/^Demo /));
  await openFilters(page);
  await button(page, 'Mölkky').click();
  await expect(table(page, 'Rankings').getByRole('link')).toHaveCount(10);
  await visit(page, 'History');
  await expect(heading(page, 'No games yet today')).toBeVisible();

  await startGame(page);
  await throwAll(page, FIRST_WINS);
  await button(page, 'New game').click();
  await playGame(page);
  await visit(page, 'Settings');
  const backup = JSON.parse((await downloadFrom(button(page, 'Save a backup'))).text);
  expect([backup.players.length, backup.matches.length]).toEqual([2, 2]);

  await visit(page, 'Club');
  await button(page, 'Remove demo').click();
  await expectRatings(page, ['Aino 1031', 'Ben 969']);
  await expect(status(page, 'made up')).toBeHidden();
  const stored = await readDatabase(page);
  expect(
    Object.keys({ ...withPrefix(stored, 'match:'), ...withPrefix(stored, 'player:') }),
  ).toHaveLength(4);
  await openTab(page, 'Activity');
  await expect(link(page, 'Activity')).toHaveAttribute('aria-current', 'page');
  await expect(page.getByRole('main')).not.toContainText('Demo');
});

test('on a small phone, both pairs’ scores and every partner column can be read', async ({
  page,
}) => {
  const cutOff = (all) =>
    all
      .filter((box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth)
      .map((box) => box.textContent);
  await page.setViewportSize({ width: 320, height: 568 });
  await openClub(page, ['Aino Virtanen+Ben Carter 10, Chloé Martin+Daisuke Sato 4'], {
    game: 'euchre',
  });
  for (const address of ['club/activity', 'club/results', profileOf('Aino Virtanen')]) {
    await page.goto(address);
    await expect(page.getByText(/Daisuke Sato\s4/).first()).toBeVisible();
    await page.evaluate(() => document.fonts.ready);
    const boxes = page.locator('.club-list a > span > *, .data-table:has([aria-label="Partners"])');
    expect(await boxes.evaluateAll(cutOff), address).toEqual([]);
  }
});
