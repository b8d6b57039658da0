import {
  clubRecords,
  expectRatings,
  expectRows,
  field,
  fillResult,
  goOnWithout,
  manage,
  openClub,
  openTab,
  saveResult,
} from './support/club.ts';
import { readDatabase, writeRecords } from './support/database.ts';
import { breakableStorage, withoutIndexedDb } from './support/failures.ts';
import { downloadFrom, restore } from './support/files.ts';
import { fixtureText, SUNDAY_NOON } from './support/fixtures.ts';
import {
  alert,
  button,
  endSession,
  FIRST_WINS,
  heading,
  startGame,
  status,
  throwAll,
  visit,
  visitSettings,
} from './support/play.ts';
import { expect, test } from './support/test.ts';

const TIES = Array(24).fill('A 7, B 7');
const cacheOf = async (page) => (await readDatabase(page)).outcomes;

test('S5 the format-1 club opens whole, and is saved again with nothing lost', async ({ page }) => {
  const text = fixtureText('format-1/club.json');
  await page.clock.setFixedTime(SUNDAY_NOON);
  await page.goto('settings');
  await restore(page, text);
  await expect(status(page, 'Restored')).toBeVisible();
  const { players, matches, club } = JSON.parse(text);
  const again = JSON.parse((await downloadFrom(button(page, 'Save a backup'))).text);
  expect(again).toMatchObject({ players, matches, club, unread: [] });
  await page.goto('settings/club');
  await expect(field(page, 'Club name')).toHaveValue('Example Club');

  await page.goto('club?game=molkky');
  await expectRatings(page, ['Dana K 1604', 'Eero 1196']);
  await openTab(page, 'Players');
  await field(page, 'Show').selectOption('Everybody');
  await expectRows(
    page,
    'Players',
    ['Dana K 3', 'Eero 3', 'FumiArchived 1', 'GitaDeleted 1'],
    1,
    3,
  );
});

test('a lost, damaged or outdated cache of outcomes is made again from the logs', async ({
  page,
}) => {
  await openClub(page, [...TIES, 'A 50, B 20']);
  await expect.poll(() => cacheOf(page)).toBeDefined();
  const { checksum } = await cacheOf(page);
  for (const outcomes of ['rubbish', { version: 0 }]) {
    await writeRecords(page, { outcomes });
    await page.reload();
    await expectRatings(page, ['A 1016', 'B 984']);
    await expect.poll(() => cacheOf(page)).toMatchObject({ checksum });
  }
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('with the cache made, the rankings read no log but those that have changed', async ({
  page,
}) => {
  await openClub(page, TIES, { address: 'club/results/m3' });
  await expect.poll(() => cacheOf(page)).toBeDefined();
  await field(page, 'Score of A').fill('50');
  await saveResult(page);
  await expect.poll(async () => (await readDatabase(page))['stale:m3']).toBeDefined();
  await page.addInitScript(() => {
    const { get } = IDBObjectStore.prototype;
    window.logsRead = [];
    IDBObjectStore.prototype.get = function (key) {
      if (key.startsWith('match:')) window.logsRead.push(key);
      return get.call(this, key);
    };
  });
  await page.goto('club');
  await expectRatings(page, ['A 1002', 'B 998']);
  expect(await page.evaluate(() => window.logsRead)).toEqual(['match:m3']);
});

test('games that are erased with their session leave the ratings', async ({ page }) => {
  await startGame(page);
  await throwAll(page, FIRST_WINS);
  await button(page, 'New game').click();
  await visit(page, 'Club');
  await expectRatings(page, ['Aino 1016', 'Ben 984']);
  await visit(page, 'History');
  await endSession(page, 'Erase the games');
  await visit(page, 'Club');
  await expect(heading(page, 'No finished Mölkky games yet')).toBeVisible();
});

test('S3 damaged settings and a damaged match are set aside, and the club opens', async ({
  page,
}) => {
  const changes = { 'club:settings': { format: 1, events: 7 }, 'match:m0': { format: 1 } };
  await openClub(page, ['A 50, B 20', 'B 50, C 30'], { changes });
  await expect(alert(page, 'Damaged and set aside')).toContainText('club settings');
  await expect(status(page, 'leave out 1 game or player whose data is damaged')).toBeVisible();
  await button(page, 'Dismiss').click();
  await visitSettings(page, 'Club name and ratings');
  await expect(status(page, 'settings are damaged, so ratings cannot be worked out')).toBeVisible();
  await expect(field(page, 'Biggest change (K)')).toBeHidden();
  await page.goto('club');
  await goOnWithout(page, 'settings are damaged, so ratings cannot be worked out');
  await expectRatings(page, ['B 1016', 'C 984']);
  await page.reload();
  await expectRatings(page, ['B 1016', 'C 984']);
});

test('S5 newer settings and matches are left untouched, with a message', async ({ page }) => {
  const changes = {
    'club:settings': { format: 1, id: 'settings', events: [{ type: 'colourSet', at: 1 }] },
    'match:m0': { ...clubRecords(['A 50, B 20'])['match:m0'], format: 99 },
  };
  await openClub(page, ['A 50, B 20', 'B 50, C 30'], { changes });
  await goOnWithout(page, 'settings are from a newer version');
  await expectRatings(page, ['B 1016', 'C 984']);
  await expect(status(page, 'newer version')).toBeVisible();
  await visitSettings(page, 'Club name and ratings');
  await expect(page.getByText('settings are from a newer version')).toBeVisible();
  expect(await readDatabase(page)).toMatchObject(changes);
});

test('S4 a rename and a setting that cannot be written last through a reload', async ({ page }) => {
  const storage = await breakableStorage(page);
  await openClub(page, ['A 50, B 20'], { address: 'club/players' });
  await storage.fail();
  await manage(page, 'A', 'Rename');
  await field(page.getByRole('dialog'), 'Name').fill('Aino');
  await page.keyboard.press('Enter');
  await expect(alert(page, 'Not saved')).toBeVisible();
  await visitSettings(page, 'Club name and ratings');
  await field(page, 'Biggest change (K)').fill('20');
  await page.keyboard.press('Enter');

  await page.goto('club');
  await expectRatings(page, ['Aino 1010', 'B 990']);
  await storage.mend();
  await expect(alert(page, 'Not saved')).toBeHidden();
  await page.reload();
  await expectRatings(page, ['Aino 1010', 'B 990']);
});

test('S4 with no database at all, a result is still recorded and rated', async ({ page }) => {
  await withoutIndexedDb(page);
  await page.goto('club/record');
  await fillResult(page, 'A 50, B 20');
  await saveResult(page);
  await openTab(page, 'Rankings');
  await expectRatings(page, ['A 1016', 'B 984']);
  await expect(alert(page, 'games may be missing')).toBeVisible();
});
