import { expectStored, readDatabase, storedThrows, withPrefix } from './support/database.ts';
import { breakableStorage, withoutIndexedDb } from './support/failures.ts';
import { downloadFrom, restore } from './support/files.ts';
import {
  alert,
  button,
  dialog,
  expectResults,
  expectScores,
  FIRST_WINS,
  gameId,
  heading,
  link,
  startGame,
  status,
  throwAll,
  visit,
} from './support/play.ts';
import { expect, test } from './support/test.ts';

const notSaved = (page) => alert(page, 'Not saved');

/** Aino's 5 is stored; Ben's 6 and Aino's 7 are not. */
async function playWhileFailing(page, beforeFailing) {
  const storage = await breakableStorage(page);
  await startGame(page);
  await throwAll(page, '5');
  await expectStored(page, gameId(page), '0:5');
  await beforeFailing?.();
  await storage.fail();
  await throwAll(page, '6 7');
  await expect(notSaved(page)).toBeVisible();
  await expectScores(page, [12, 6]);
  return storage;
}

test('S4 play goes on under a notice, and the write is retried until it works', async ({
  page,
}) => {
  const storage = await playWhileFailing(page);
  expect(await storedThrows(page, gameId(page))).toEqual(['0:5']);
  await storage.mend();
  await expect(notSaved(page)).toBeHidden();
  await expectStored(page, gameId(page), '0:5 1:6 0:7');
});

test('S4 a full quota gives the notice, and room made later is used', async ({ page, site }) => {
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(site.url);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await startGame(page);
  await throwAll(page, '5 6');
  await expect(notSaved(page)).toBeVisible();
  await expectScores(page, [5, 6]);

  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await expect(notSaved(page)).toBeHidden();
  await expectStored(page, gameId(page), '0:5 1:6');
});

test('S4 the notice’s backup carries the unsaved throws to another device', async ({
  page,
  browser,
  baseURL,
}) => {
  await playWhileFailing(page);
  const { text } = await downloadFrom(button(notSaved(page), 'Save backup'));

  const elsewhere = await browser.newPage({ baseURL });
  await elsewhere.goto('settings');
  await restore(elsewhere, text);
  await expect(status(elsewhere, 'Restored: 1 new game')).toBeVisible();
  await elsewhere.goto(page.url());
  await expect(elsewhere.getByTestId('side')).toHaveText([/Aino.*12$/, /Ben.*6$/]);
  await elsewhere.close();
});

test('S4 unsaved throws survive a reload, and are stored once storage works', async ({ page }) => {
  const storage = await playWhileFailing(page);
  await page.reload();
  await expectScores(page, [12, 6]);
  await expect(notSaved(page)).toBeVisible();
  await throwAll(page, '1');

  await storage.mend();
  await expect(notSaved(page)).toBeHidden();
  await expectStored(page, gameId(page), '0:5 1:6 0:7 1:1');
  const records = await readDatabase(page);
  expect(Object.keys(withPrefix(records, 'match:'))).toHaveLength(1);
  expect(records.index.unfinished).toEqual([gameId(page)]);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain('unsaved');
});

test('S4 unsaved throws that clash with another tab’s are kept as a second version', async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  // A tab that is opened later takes the unsaved throws up.
  const storage = await playWhileFailing(page, async () => {
    await other.goto(page.url());
    await expectScores(other, [5, 0]);
  });
  await throwAll(other, '9');
  await expectStored(other, gameId(other), '0:5 1:9');

  await storage.mend();
  await expect(notSaved(page)).toBeHidden();
  const { events, versions } = (await readDatabase(page))[`match:${gameId(page)}`];
  const logs = [events, ...versions].map((log) => log.flatMap(({ entry }) => entry?.points ?? []));
  expect(logs).toEqual([
    [5, 6, 7],
    [5, 9],
  ]);
  await other.goto('history');
  await expect(heading(other, 'Two versions of one game')).toBeVisible();
});

test('S4 a connection that has died silently is opened again', async ({ page }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    window.connections = new Set();
    IDBDatabase.prototype.transaction = function (...options) {
      window.connections.add(this);
      return transaction.apply(this, options);
    };
  });
  await startGame(page);
  await throwAll(page, '5');
  await expectStored(page, gameId(page), '0:5');
  await page.evaluate(() => {
    for (const connection of window.connections) connection.close();
  });
  await throwAll(page, '6');
  await expectStored(page, gameId(page), '0:5 1:6');
  await expect(notSaved(page)).toBeHidden();
});

test('S4 when the browser clears storage mid-game, the next throw stores it whole', async ({
  page,
  site,
}) => {
  await startGame(page);
  await throwAll(page, '5');
  await expectStored(page, gameId(page), '0:5');
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(site.url);
  await devtools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });

  await throwAll(page, '6');
  await expectStored(page, gameId(page), '0:5 1:6');
  await page.goto('./');
  await link(page, 'Continue').click();
  await expect(page.getByTestId('side')).toHaveText([/Aino.*5$/, /Ben.*6$/]);
});

test('S4 a database that never answers does not hold up the lobby', async ({ page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => ({});
  });
  await page.goto('./');
  await expect(notSaved(page)).toBeVisible();
  await page.getByRole('textbox', { name: 'Player name' }).fill('Aino');
  await button(page, 'Add player').click();
  await expect(button(page, 'Rename Aino')).toBeVisible();
});

test('S4 with no IndexedDB a whole game is played, listed and backed up', async ({ page }) => {
  await withoutIndexedDb(page);
  await startGame(page);
  await throwAll(page, FIRST_WINS);
  await button(dialog(page, 'Aino wins'), 'New game').click();
  await visit(page, 'History');
  await expectResults(page, ['Aino wins']);

  const backup = JSON.parse((await downloadFrom(button(notSaved(page), 'Save backup'))).text);
  expect(backup.matches.map(({ events }) => events.length)).toEqual([10]);
  expect(backup.players).toHaveLength(2);
  await expect(alert(page, 'only the ones open now')).toBeVisible();
});

test('S4 with no IndexedDB the latest throws survive reload after reload', async ({ page }) => {
  await withoutIndexedDb(page);
  await startGame(page);
  for (let round = 1; round <= 4; round++) {
    await throwAll(page, '1 2');
    await page.reload();
    await expectScores(page, [round, 2 * round]);
  }
  // One copy is carried along, not one for each reload.
  const carried = await page.evaluate(() => Object.keys(localStorage));
  expect(carried.filter((name) => name.includes('unsaved'))).toHaveLength(1);
});
