import { readDatabase, withPrefix } from './support/database.ts';
import { breakableStorage } from './support/failures.ts';
import { downloadFrom, restore } from './support/files.ts';
import { fixtureText, openSaved, SAVED, savedBackup } from './support/fixtures.ts';
import {
  addPlayers,
  alert,
  button,
  dialog,
  expectResults,
  expectScores,
  link,
  playGame,
  results,
  status,
  visit,
} from './support/play.ts';
import { GENERAL, importFile, openImport } from './support/sheets.ts';
import { expect, test } from './support/test.ts';

const TEXT = fixtureText('format-1/backup.json');

/** The saved backup with one match's events changed. */
function backupWith(id, change) {
  const backup = savedBackup();
  const match = backup.matches.find((candidate) => candidate.id === id);
  match.events = change(match.events);
  return backup;
}

function bensThrow(points) {
  const entry = { type: 'thrown', side: 1, player: 0, set: 0, points };
  return { type: 'entered', at: 1_781_433_000, entry };
}

test('S6 a restore merges with what is here, and changes nothing when repeated', async ({
  page,
}) => {
  await page.goto('./');
  await addPlayers(page, ['Aino', 'Eeva']);
  await playGame(page);
  await visit(page, 'Settings');
  await restore(page, TEXT);
  const question = dialog(page, 'Restore this backup?');
  await expect(question.getByRole('radio', { name: /^Same person/ })).toBeChecked();
  await button(question, 'Restore').click();
  await expect(status(page, 'Restored: 5 new games.')).toBeVisible();
  const once = await readDatabase(page);
  expect(Object.keys(withPrefix(once, 'match:'))).toHaveLength(7);
  expect(Object.keys(withPrefix(once, 'player:'))).toHaveLength(7);

  await restore(page, TEXT);
  await expect(status(page, 'Restored: 0 new games, 6 already here.')).toBeVisible();
  expect(await readDatabase(page)).toEqual(once);
});

test('S6 a file that cannot be used is refused with its cause, and nothing changes', async ({
  page,
}) => {
  await page.goto('settings');
  for (const [file, cause] of [
    ['', 'That file is empty.'],
    ['Aino,Ben\n50,4\n', 'That file is not a Fifty backup.'],
    [TEXT.slice(0, -200), 'That backup is cut off or damaged.'],
    [Buffer.from(TEXT, 'latin1'), 'it is no longer UTF-8'],
    [Buffer.from(TEXT.replace(/é.*/s, 'é')).subarray(0, -1), 'That backup is cut off or damaged.'],
    [Buffer.from(TEXT.replace(/[^\s -ÿ]/g, '?'), 'latin1'), 'it is no longer UTF-8'],
    [{ ...savedBackup(), format: 99 }, 'That backup is from a newer version'],
  ]) {
    await restore(page, file);
    await expect(alert(page, cause)).toContainText('Nothing was changed.');
    expect(await readDatabase(page)).toEqual({});
  }
});

test('S6 a backup with a damaged game offers the rest, and sets that game aside', async ({
  page,
}) => {
  const damaged = backupWith(SAVED.unfinished, (events) => [...events, bensThrow(13)]);
  const question = dialog(page, 'Restore this backup?');
  await page.goto('settings');
  await restore(page, damaged);
  await expect(question).toContainText(`Damaged in this backup: game ${SAVED.unfinished}.`);
  await button(question, 'Cancel').click();
  expect(await readDatabase(page)).toEqual({});

  await restore(page, damaged);
  await button(question, 'Restore the rest').click();
  await expect(status(page, /Restored: 4 new games. 1 item in it .* set aside/)).toBeVisible();
  const [{ value }] = Object.values(withPrefix(await readDatabase(page), 'aside:'));
  expect(value).toMatchObject(damaged.matches.find(({ id }) => id === SAVED.unfinished));
});

test('S6 a file that the browser cannot read is refused too', async ({ page }) => {
  await page.addInitScript(() => {
    FileReader.prototype.readAsText = function () {
      this.dispatchEvent(new ProgressEvent('error'));
    };
  });
  await page.goto('settings');
  await restore(page, TEXT);
  await expect(alert(page, 'Copy the file again.')).toContainText('Nothing was changed.');
});

test('S6 a backup that an editor has saved again is still read', async ({ page }) => {
  const pretty = `\ufeff${JSON.stringify(savedBackup(), null, 2).replaceAll('\n', '\r\n')}`;
  await page.goto('settings');
  await restore(page, Buffer.from(pretty, 'utf16le'));
  await expect(status(page, 'Restored: 5 new games.')).toBeVisible();
  await restore(page, pretty);
  await expect(status(page, '6 already here')).toBeVisible();
  const players = Object.values(withPrefix(await readDatabase(page), 'player:'));
  expect(players).toMatchObject(savedBackup().players);
});

test('S6 a restore that fails halfway leaves nothing behind', async ({ page }) => {
  const storage = await breakableStorage(page);
  await page.goto('settings');
  await storage.fail('session:');
  await restore(page, TEXT);
  await expect(alert(page, 'could not be restored')).toContainText('Nothing was changed.');
  expect(await readDatabase(page)).toEqual({});

  await storage.mend();
  await restore(page, TEXT);
  await expect(status(page, 'Restored: 5 new games.')).toBeVisible();
});

test('S6 the longer log stands, in open tabs too', async ({ page, context }) => {
  await openSaved(page, `game/${SAVED.unfinished}`);
  await expectScores(page, [11, 0, 11]);
  const settings = await context.newPage();
  await settings.goto('settings');
  await restore(
    settings,
    backupWith(SAVED.unfinished, (events) => [...events, bensThrow(9)]),
  );
  await expect(status(settings, '1 brought up to date')).toBeVisible();
  await expectScores(page, [11, 9, 11]);

  await restore(settings, TEXT);
  await expect(status(settings, '6 already here')).toBeVisible();
  await page.reload();
  await expectScores(page, [11, 9, 11]);
});

for (const [position, winner] of ['Ben wins', 'Gül 🎯 wins'].entries()) {
  test(`S6 of two finished versions side by side, "${winner}" is chosen for good`, async ({
    page,
  }) => {
    // Elsewhere Gül threw a winning 2 in place of the 5 that is stored here.
    const elsewhere = backupWith(SAVED.struck, (events) => [
      ...events.slice(0, 9),
      { ...events[9], entry: { ...events[9].entry, points: 2 } },
    ]);
    await openSaved(page, 'settings');
    await restore(page, elsewhere);
    await expect(status(page, '1 with two versions')).toBeVisible();
    await link(page, 'Compare').click();
    await expect(page.getByText(/They first differ at move \d/)).toBeVisible();
    const versions = results(page).filter({ has: button(page, 'Use this version') });
    await expect(versions).toHaveText([/Counts now.*Ben wins/, /Other version.*Gül 🎯 wins/]);
    await button(versions.nth(position), 'Use this version').click();
    await expectResults(page, ['Abandoned', winner]);

    await visit(page, 'Settings');
    await restore(page, elsewhere);
    await expect(status(page, 'Restored: 0 new games, 6 already here.')).toBeVisible();
    await page.goto('history');
    await expectResults(page, ['Abandoned', winner]);
  });
}

test('S6 a row that two phones imported with different scores is asked about, and counts once', async ({
  page,
  browser,
  baseURL,
}) => {
  const other = await browser.newPage({ baseURL });
  for (const [phone, score] of [
    [page, 30],
    [other, 35],
  ]) {
    await openImport(phone);
    await importFile(phone, [`Date,${GENERAL}`, `2026-05-07,Aino,50,Ben,${score}`], 'Imported 1');
    await phone.goto('settings');
  }
  await restore(page, (await downloadFrom(button(other, 'Save a backup'))).text);
  await other.close();
  await button(dialog(page, 'Restore this backup?'), 'Restore').click();
  const question = dialog(page, 'One game or two?');
  await expect(question).toContainText(/Here: Aino.50 · Ben.30Incoming: Aino.50 · Ben.35/);
  await question.getByRole('radio', { name: 'One game' }).check();
  await button(question, 'Continue').click();
  await expect(status(page, 'Restored: 0 new games, 1 with two versions')).toBeVisible();

  await link(page, 'Compare').click();
  await button(results(page).filter({ hasText: /Ben.35/ }), 'Use this version').click();
  await expect(button(page, 'Use this version')).toHaveCount(0);
  await page.goto('club/results');
  await expect(page.getByText(/^Edit Aino/)).toHaveText([/Ben.35/]);
});
