import { expectStored, readDatabase, withPrefix, writeRecords } from './support/database.ts';
import { downloadFrom, restore } from './support/files.ts';
import { openSaved, SAVED, savedBackup, savedDatabase } from './support/fixtures.ts';
import {
  alert,
  button,
  expectResults,
  expectScores,
  gameId,
  heading,
  link,
  startGame,
  status,
  throwAll,
  visit,
} from './support/play.ts';
import { expect, test } from './support/test.ts';

const notice = (page) => alert(page, 'Damaged and set aside');

async function expectSetAside(page, name, key, value) {
  await expect(notice(page)).toContainText(name);
  const { text } = await downloadFrom(button(notice(page), 'Download'));
  expect(JSON.parse(text)).toEqual([{ key, value }]);
}

const GAME = `match:${SAVED.unfinished}`;
const sound = savedDatabase()[GAME];

// What counts as damage is in the unit tests of the schemas. These fail at different depths.
const DAMAGE = { null: null, 'no events': { ...sound, events: [] } };

for (const [damage, value] of Object.entries(DAMAGE)) {
  test(`S3 a game damaged with ${damage} is set aside, and the rest opens`, async ({ page }) => {
    await openSaved(page, './', { [GAME]: value });
    await expectSetAside(page, `game ${SAVED.unfinished}`, GAME, value);
    await visit(page, 'History');
    await expectResults(page, ['Abandoned', 'Ben wins']);
  });
}

test('S3 the message lasts until dismissed, and the record for good', async ({ page }) => {
  await openSaved(page, `game/${SAVED.unfinished}`, { [GAME]: 'garbage' });
  await expect(heading(page, 'This game is damaged')).toBeVisible();
  await page.goto('settings');
  await button(notice(page), 'Dismiss').click();
  await expect.poll(async () => (await readDatabase(page)).index.damaged).toEqual([]);

  await page.reload();
  const kept = [{ key: GAME, value: 'garbage' }];
  expect(JSON.parse((await downloadFrom(button(page, 'Download them'))).text)).toEqual(kept);
  expect(JSON.parse((await downloadFrom(button(page, 'Save a backup'))).text).unread).toEqual(kept);
  await expect(notice(page)).toBeHidden();
});

test('S3 a damaged player leaves the game playable, and a backup mends it', async ({ page }) => {
  const [key, value] = [`player:${SAVED.ben}`, { format: 1, id: SAVED.ben, events: 7 }];
  await openSaved(page, `game/${SAVED.unfinished}`, { [key]: value });
  await expect(page.getByTestId('side')).toHaveText([/Aino/, /Player 2/, /Chloé/]);
  await expectSetAside(page, `player ${SAVED.ben}`, key, value);
  await throwAll(page, '6');
  await expectScores(page, [11, 6, 11]);

  await page.goto('settings');
  await restore(page, savedBackup());
  await expect(status(page, 'Restored')).toBeVisible();
  await visit(page, 'Play');
  await link(page, 'Continue').click();
  await expect(page.getByTestId('side')).toHaveText([/Aino/, /Ben.*6$/, /Chloé/]);
});

test('S3 a damaged index is built again from the games', async ({ page }) => {
  const value = { format: 1, unfinished: 'all' };
  await openSaved(page, './', { index: value });
  await expectSetAside(page, 'the list of games', 'index', value);
  await expect(link(page, 'Continue')).toBeVisible();
  await visit(page, 'History');
  await expectResults(page, ['Abandoned', 'Ben wins']);
  await link(page, 'Past sessions').click();
  await expect(page.getByRole('link', { name: /13 June 2026.*2 games/ })).toBeVisible();
});

test('S3 the games of a damaged play session stay in sight', async ({ page }) => {
  const key = `session:${SAVED.saturday}`;
  await openSaved(page, 'history/past', { [key]: [] });
  await expectSetAside(page, `play session ${SAVED.saturday}`, key, []);
  await page.getByRole('link', { name: /13 June 2026/ }).click();
  await expectResults(page, ['大輔 wins', 'Aino wins']);
});

test('S3 rebuilding the index does not write over a damaged play session', async ({ page }) => {
  await openSaved(page, './', { index: 'garbage', [`session:${SAVED.saturday}`]: 'rubbish' });
  await expect(notice(page)).toContainText(`the list of games, play session ${SAVED.saturday}`);
  const kept = Object.values(withPrefix(await readDatabase(page), 'aside:'));
  expect(kept.map(({ value }) => value)).toEqual(['garbage', 'rubbish']);
});

test('S3 a game damaged while it is open is written again from memory', async ({ page }) => {
  await startGame(page);
  await throwAll(page, '5');
  const id = gameId(page);
  await expectStored(page, id, '0:5');
  await writeRecords(page, { [`match:${id}`]: 'garbage' });

  await throwAll(page, '6');
  await expectStored(page, id, '0:5 1:6');
  await expectScores(page, [5, 6]);
  await expectSetAside(page, `game ${id}`, `match:${id}`, 'garbage');
});

test('S3 a value that JSON cannot hold is kept, and does not stop a backup', async ({ page }) => {
  await openSaved(page, 'settings', { [GAME]: { format: 1, events: 5n } });
  await visit(page, 'Play');
  await expect(notice(page)).toBeVisible();
  expect(Object.values(withPrefix(await readDatabase(page), 'aside:'))).toEqual([
    { key: GAME, value: { format: 1, events: 5n } },
  ]);
  await visit(page, 'Settings');
  const backup = JSON.parse((await downloadFrom(button(page, 'Save a backup'))).text);
  expect(backup.matches).toHaveLength(5);
  expect(backup.unread).toMatchObject([{ key: GAME }]);
});
