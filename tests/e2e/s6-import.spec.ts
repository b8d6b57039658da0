import { expectRatings } from './support/club.ts';
import { readDatabase, withPrefix, writeRecords } from './support/database.ts';
import { breakableStorage, deafen } from './support/failures.ts';
import { downloadFrom, restore } from './support/files.ts';
import { fixtureText } from './support/fixtures.ts';
import { alert, button, dialog, items, status } from './support/play.ts';
import { rulesRow } from './support/setup.ts';
import {
  choose,
  commit,
  GENERAL,
  importButton,
  importFile,
  manyResults,
  openImport,
  preview,
  undoImport,
} from './support/sheets.ts';
import { expect, test } from './support/test.ts';

const FILE = [GENERAL, 'Aino,50,Ben,1'];

test('S6: an import that cannot be written leaves nothing, and can be tried again', async ({
  page,
}) => {
  const storage = await breakableStorage(page);
  await openImport(page);
  await choose(page, FILE);
  await expect(importButton(page)).toBeEnabled();
  const before = await readDatabase(page);
  await storage.fail('match:');
  await importButton(page).press('Enter');
  await expect(alert(page, 'Storage is full')).toBeVisible();
  expect(await readDatabase(page)).toEqual(before);
  await storage.mend();
  await commit(page, 'Imported 1 match');
});

test('S6: a long import shows its progress, and cancelling it leaves nothing', async ({ page }) => {
  await openImport(page);
  await choose(page, manyResults(20_000));
  await expect(importButton(page)).toHaveText('Import 20,000 matches', { timeout: 60_000 });
  const before = await readDatabase(page);
  await importButton(page).press('Enter');
  // Past the players and into the matches. In the page, so that a busy machine cannot miss it.
  await page.waitForFunction(() => {
    const bar = document.querySelector('progress');
    if (bar?.value > 0.1) bar.closest('div').querySelector('button').click();
    return bar?.value > 0.1;
  });
  await expect(page.getByText('Cancelled. Nothing was changed.')).toBeVisible();
  expect(await readDatabase(page)).toEqual(before);
});

test('S6: two tabs that preview one file import it once', async ({ page, context }) => {
  const other = await context.newPage();
  await deafen(other);
  for (const tab of [page, other]) {
    await openImport(tab);
    await choose(tab, FILE);
    await expect(importButton(tab)).toHaveText('Import 1 match');
  }
  await commit(page, 'Imported 1 match');
  await importButton(other).press('Enter');
  await expect(alert(other, 'stored already')).toBeVisible();
  await expect(importButton(other)).toHaveText('Import 0 matches');
});

async function backupOf(page) {
  await page.goto('settings');
  return (await downloadFrom(button(page, 'Save a backup'))).text;
}

async function restoreAll(page, ...backups) {
  for (const backup of backups) {
    await page.goto('settings');
    await restore(page, backup);
    const [asked, done] = [dialog(page, 'Restore this backup?'), status(page, 'Restored')];
    await expect(asked.or(done)).toBeVisible();
    if (await asked.isVisible()) await button(asked, 'Restore').press('Enter');
    await expect(done).toBeVisible();
  }
}

const saveRules = (page, saved) =>
  page.evaluate((all) => localStorage.setItem('fifty:molkky-rules', JSON.stringify(all)), saved);

test('S6: two phones that imported merge into one club in either order', async ({
  page,
  browser,
  baseURL,
}) => {
  const other = await browser.newPage({ baseURL });
  const options = { target: 30, fallback: 15, missLimit: 3 };
  await openImport(page);
  await importFile(page, FILE, 'Imported 1 match');
  await importFile(page, [GENERAL, 'Cai,50,Ben,1'], 'Imported 1 match', 'wrong.csv');
  await undoImport(page, 'wrong.csv');
  await expect(page.getByText('The import was undone.')).toBeVisible();
  await saveRules(page, [
    { name: 'Garden', options },
    { name: 'Old', options },
  ]);

  await other.goto('import');
  await importFile(other, FILE, 'Imported 1 match');
  await importFile(other, ['Name,Format,Entrants', 'Cup,Swiss,Aino; Dan'], 'Imported 1 tournament');
  await saveRules(other, [{ name: 'old', options: null, at: 9 }]);

  const [ours, theirs] = [await backupOf(page), await backupOf(other)];
  await restoreAll(page, theirs, ours);
  await restoreAll(other, ours, await backupOf(page));
  // Each phone has logged that the other's players are its own.
  await restoreAll(page, await backupOf(other));
  // A match that both imported names its players as each phone first did.
  const [one, two] = [await backupOf(page), await backupOf(other)].map((text) => {
    const names = new Map(JSON.parse(text).players.map(({ id, events }) => [id, events[0].name]));
    const named = (key, value) =>
      key === 'sides' ? value.map((ids) => ids.map((id) => names.get(id))) : value;
    return { ...JSON.parse(text, named), savedAt: 0 };
  });
  expect(one).toEqual(two);
  expect([one.matches.length, one.imports.length, one.tournaments.length]).toEqual([2, 4, 1]);
  expect(one.savedRules.map((saved) => [saved.name, saved.options])).toEqual([
    ['Garden', options],
    ['old', null],
  ]);
  await other.goto('club');
  await expectRatings(other, ['Aino 1016', 'Ben 984']);
  await other.close();
});

test('S5: a backup of imports, remembered names and saved rules opens whole', async ({ page }) => {
  const text = fixtureText('format-1/imports.json');
  await openImport(page);
  await restoreAll(page, text);
  // Format 2 adds to each record, and names by their ids the events that were a span of time.
  const { format, savedAt, ...old } = JSON.parse(text, (key, value) =>
    key === 'from' || key === 'to' ? undefined : value,
  );
  const saved = JSON.parse(await backupOf(page));
  expect(saved).toMatchObject(old);
  expect(saved.imports[0].events[0].amended[0].events).toEqual(
    saved.tournaments[0].events.at(-1).targets,
  );
  await page.goto('./');
  await rulesRow(page).press('Enter');
  await expect(page.getByRole('radio', { name: /^Garden/ })).toBeVisible();

  await page.goto('import');
  await expect(items(page, 'Earlier imports')).toHaveCount(4);
  await choose(page, [GENERAL, 'Chloe,50,Ben,9']);
  await expect(preview(page)).toContainText('Chloe → Chloé');
});

test('S3: a damaged import record is set aside, and its matches stay', async ({ page }) => {
  await openImport(page);
  await importFile(page, FILE, 'Imported 1 match');
  const [key] = Object.keys(withPrefix(await readDatabase(page), 'import:'));
  await writeRecords(page, { [key]: { format: 1, events: 'lost' } });
  await page.reload();
  await expect(page.getByText('Damaged and set aside: import')).toBeVisible();
  await importFile(page, FILE, 'Imported 0 matches: 1 skipped');
});
