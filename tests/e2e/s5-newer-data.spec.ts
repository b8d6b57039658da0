import { FORMAT_VERSION } from '../../src/domain/records/version.ts';
import { readDatabase, withPrefix } from './support/database.ts';
import { downloadFrom, restore } from './support/files.ts';
import { openSaved, SAVED, savedBackup, savedDatabase } from './support/fixtures.ts';
import {
  addPlayers,
  alert,
  button,
  endSession,
  expectResults,
  expectScores,
  heading,
  link,
  playGame,
  pressStart,
  status,
  throwAll,
  visit,
} from './support/play.ts';
import { expect, test } from './support/test.ts';

const GAME = `match:${SAVED.unfinished}`;
const sound = savedDatabase()[GAME];
const [started] = sound.events;

const NEWER = {
  'a newer format': { format: 99, log: 'of another shape' },
  'an unknown game': {
    ...sound,
    events: [{ ...started, setup: { ...started.setup, game: 'kyykka' } }],
  },
};

for (const [what, value] of Object.entries(NEWER)) {
  test(`S5 a match with ${what} is left untouched, with a message`, async ({ page }) => {
    await openSaved(page, `game/${SAVED.unfinished}`, { [GAME]: value });
    await expect(heading(page, 'This game needs a newer version of Fifty')).toBeVisible();
    await link(page, 'Back to the start').click();
    await expect(status(page, 'saved by a newer version').first()).toBeVisible();

    await visit(page, 'Settings');
    const backup = JSON.parse((await downloadFrom(button(page, 'Save a backup'))).text);
    expect(backup.unread).toEqual([{ key: GAME, value }]);
    const before = await readDatabase(page);
    await restore(page, savedBackup());
    await expect(alert(page, 'This device holds games from a newer version')).toBeVisible();
    expect(await readDatabase(page)).toEqual({ ...before, [GAME]: value });
  });
}

test('S5 nothing is written to a database whose index is newer', async ({ page }) => {
  const index = { format: 99 };
  await openSaved(page, './', { index });
  await expect(alert(page, /Not saved.*newer version/)).toBeVisible();
  await addPlayers(page, ['Eeva', 'Felix']);
  await pressStart(page);
  await throwAll(page, '3 4');
  await expectScores(page, [3, 4]);
  expect(await readDatabase(page)).toEqual({ ...savedDatabase(), index });
});

test('S5 newer players and play sessions are not overwritten', async ({ page }) => {
  const newer = {
    [`player:${SAVED.ben}`]: { format: 99 },
    [`session:${SAVED.saturday}`]: { format: 99 },
  };
  // A damaged index makes the app file every game into a session again.
  await openSaved(page, './', { ...newer, index: 'garbage' });
  await addPlayers(page, ['Aino', 'Ben']);
  await playGame(page);
  await visit(page, 'History');
  await endSession(page);
  const records = await readDatabase(page);
  for (const [key, value] of Object.entries(newer)) expect(records[key]).toEqual(value);
});

test('S5 erasing a session spares a game that this release cannot read', async ({ page }) => {
  const newer = { [`match:${SAVED.struck}`]: { format: 99 } };
  const index = { ...savedDatabase().index, keepRecords: null };
  await openSaved(page, 'history', { ...newer, index });
  await expectResults(page, ['Abandoned']);
  await endSession(page, 'Erase the games');
  const records = await readDatabase(page);
  expect(records).toMatchObject(newer);
  expect(records[`match:${SAVED.abandoned}`]).toBeUndefined();
});

test('S5 every stored record and every backup carries its format', async ({ page }) => {
  await page.goto('./');
  await addPlayers(page, ['Aino', 'Ben']);
  await playGame(page);
  await visit(page, 'History');
  await endSession(page);
  const records = await readDatabase(page);
  expect(Object.keys(withPrefix(records, 'session:'))).toHaveLength(1);
  expect(Object.values(records).map(({ format }) => format)).toEqual(Array(5).fill(FORMAT_VERSION));

  await visit(page, 'Settings');
  const { name, text } = await downloadFrom(button(page, 'Save a backup'));
  expect(name).toMatch(/^fifty-backup-\d{4}-\d\d-\d\d\.json$/);
  expect(JSON.parse(text)).toMatchObject({ app: 'fifty', format: FORMAT_VERSION });
});
