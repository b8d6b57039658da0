import { FORMAT_VERSION } from '../../src/domain/records/version.ts';
import { seedDatabase } from './support/database.ts';
import { downloadFrom, restore } from './support/files.ts';
import { fixtureText, SAVED, SUNDAY_NOON } from './support/fixtures.ts';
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

for (let format = 1; format <= FORMAT_VERSION; format++) {
  const fixture = (file) => fixtureText(`format-${format}/${file}`);
  const { players, matches } = JSON.parse(fixture('backup.json'));

  test(`S5 the format-${format} database opens whole`, async ({ page }) => {
    await page.clock.setFixedTime(SUNDAY_NOON);
    await seedDatabase(page, JSON.parse(fixture('database.json')));
    await page.goto('./');
    await expectWholeWeekend(page);
  });

  test(`S5 the format-${format} backup opens whole, and is saved again with nothing lost`, async ({
    page,
  }) => {
    await page.clock.setFixedTime(SUNDAY_NOON);
    await page.goto('settings');
    await restore(page, fixture('backup.json'));
    await expect(status(page, 'Restored: 5 new games.')).toBeVisible();
    const again = JSON.parse((await downloadFrom(button(page, 'Save a backup'))).text);
    expect(again).toMatchObject({ players, matches, unread: [] });
    await expectWholeWeekend(page);
  });

  test(`S5 the format-${format} link opens whole, and is saved with nothing lost`, async ({
    page,
  }) => {
    await page.clock.setFixedTime(SUNDAY_NOON);
    await page.goto(`shared${new URL(fixture('link.txt')).hash}`);
    await expectResults(page, ['Ben to throw', 'Abandoned', 'Ben wins', '大輔 wins', 'Aino wins']);
    await link(results(page).last(), 'Replay').click();
    await expectScores(page, [50, 10]);
    await link(page, 'Back').click();
    await saveShared(page);

    await visit(page, 'Settings');
    const saved = JSON.parse((await downloadFrom(button(page, 'Save a backup'))).text);
    expect(saved).toMatchObject({
      players: players.map(({ id, events }) => ({ id, events: [{ name: events.at(-1).name }] })),
      matches: matches.filter(({ id }) => id !== SAVED.deleted),
      unread: [],
    });
  });
}
