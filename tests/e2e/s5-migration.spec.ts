import { format1Database } from '../support/large-club.ts';
import {
  readDatabase,
  readLargeDatabase,
  seedLargeDatabase,
  storedThrows,
  withPrefix,
} from './support/database.ts';
import { openSaved, SAVED, savedDatabase } from './support/fixtures.ts';
import { expectScores, link } from './support/play.ts';
import { test } from './support/profile.ts';
import { expect } from './support/test.ts';

const formatsIn = (records) => [
  ...new Set(
    [records.index, ...Object.values(withPrefix(records, 'match:'))].map((one) => one.format),
  ),
];

test('S5 a browser that is killed in the migration loses nothing, and migrates at its next start', async ({
  profile,
}) => {
  const records = format1Database(2_000);
  let page = await profile.start();
  await seedLargeDatabase(page, records);
  // Holds the page still once some matches have been rewritten, so that the kill falls inside.
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (key === 'match:m500')
        alert(`Migrating, with ${document.querySelectorAll('progress').length} bar`);
      return put.call(this, value, key);
    };
  });
  const held = page.waitForEvent('dialog');
  await page.goto('./', { waitUntil: 'commit' });
  expect((await held).message()).toBe('Migrating, with 1 bar');
  await profile.kill();

  page = await profile.start();
  await page.goto('icon.svg');
  expect(await readLargeDatabase(page)).toEqual(records);
  await page.goto('club');
  await expect(page.getByRole('table', { name: 'Rankings' })).toContainText('Player');
  const migrated = await readLargeDatabase(page);
  expect(formatsIn(migrated)).toEqual([2]);
  expect(Object.keys(withPrefix(migrated, 'match:'))).toHaveLength(2_000);
});

// Format 1 writes nothing beside a newer index, and leaves its throws in localStorage as it closes.
test('S5 what a tab of format 1 scored after the migration is taken up', async ({ page }) => {
  await openSaved(page);
  await expect(link(page, 'Continue')).toBeVisible();
  expect(formatsIn(await readDatabase(page))).toEqual([2]);
  const before = await storedThrows(page, SAVED.unfinished);

  const { format: _format, ...match } = savedDatabase()[`match:${SAVED.unfinished}`];
  const entry = { type: 'thrown', side: 1, player: 0, set: 0, points: 9 };
  const events = [...match.events, { type: 'entered', at: match.events.at(-1).at + 60, entry }];
  const left = JSON.stringify({ players: [], matches: [{ ...match, events }] });
  await page.evaluate((text) => localStorage.setItem('fifty:unsaved:old', text), left);
  await page.goto(`game/${SAVED.unfinished}`);
  await expectScores(page, [11, 9, 11]);
  expect(await storedThrows(page, SAVED.unfinished)).toEqual([...before, '1:9']);
});
