import { readdirSync } from 'node:fs';
import { FORMAT } from '../../src/formats/version.ts';
import { downloadFrom, restore } from './support/files.ts';
import {
  fixtureText,
  openSaved,
  SAVED,
  SUNDAY_NOON,
  savedBackup,
  savedLink,
} from './support/fixtures.ts';
import {
  button,
  expectResults,
  expectScores,
  items,
  link,
  results,
  status,
  thrower,
  visit,
} from './support/play.ts';
import { saveShared } from './support/sharing.ts';
import { expect, test } from './support/test.ts';

async function expectWholeWeekend(page) {
  await visit(page, 'History');
  await expectResults(page, ['Abandoned', 'Ben wins']);
  await expect(items(results(page).last(), 'Final places')).toHaveText([/Ben.*50/, /Gül 🎯.*25/]);

  await link(page, 'Past sessions').click();
  await page.getByRole('link', { name: /13 June 2026/ }).click();
  await expectResults(page, ['大輔 wins', 'Aino wins']);
  await expect(items(page, 'Final places')).toHaveText([
    /大輔.*50/,
    /Aino.*31/,
    /Chloé.*Out.*0/,
    /Aino.*50/,
    /Ben.*10/,
  ]);
  await expect(items(page, 'Faults, penalties and eliminations')).toHaveText([
    'Chloé missed, and is out',
    'Foot fault: 大輔, stays on 36',
    'Out of turn: 大輔, stays on 36',
    'Penalty: Aino, 39 → 25 (Moved the mölkkaari)',
    'Foot fault: Aino, stays on 25',
  ]);

  await visit(page, 'Play');
  await link(page, 'Continue').click();
  await expectScores(page, [11, 0, 11]);
  await expect(thrower(page)).toContainText('Ben');
  await button(page, 'Redo').click();
  await expectScores(page, [11, 8, 11]);
  await expect(page.getByRole('alert')).toHaveCount(0);
}

test('S5 the format-1 database opens whole', async ({ page }) => {
  await openSaved(page);
  await expectWholeWeekend(page);
});

test('S5 the format-1 backup opens whole, and is saved again with nothing lost', async ({
  page,
}) => {
  await page.clock.setFixedTime(SUNDAY_NOON);
  await page.goto('settings');
  await restore(page, fixtureText('format-1/backup.json'));
  await expect(status(page, 'Restored: 5 new games.')).toBeVisible();

  const { players, matches } = savedBackup();
  const again = JSON.parse((await downloadFrom(button(page, 'Save a backup'))).text);
  expect(again).toMatchObject({ players, matches, unread: [] });
  await expectWholeWeekend(page);
});

test('S5 the format-1 link opens whole, and is saved with nothing lost', async ({ page }) => {
  await page.clock.setFixedTime(SUNDAY_NOON);
  await page.goto(savedLink());
  await expectResults(page, ['Ben to throw', 'Abandoned', 'Ben wins', '大輔 wins', 'Aino wins']);
  await link(results(page).last(), 'Replay').click();
  await expectScores(page, [50, 10]);
  await link(page, 'Back').click();
  await saveShared(page);

  await visit(page, 'Settings');
  const { players, matches } = savedBackup();
  const saved = JSON.parse((await downloadFrom(button(page, 'Save a backup'))).text);
  expect(saved).toMatchObject({
    players,
    matches: matches.filter(({ id }) => id !== SAVED.deleted),
    unread: [],
  });
});

test('S5 every format has its fixtures', () => {
  for (let format = 1; format <= FORMAT; format++) {
    expect(readdirSync(`tests/fixtures/format-${format}`)).toEqual(
      expect.arrayContaining(['backup.json', 'database.json', 'link.txt']),
    );
  }
});
