import { serverTest } from './support/accounts.ts';
import { expectSync, foundClub } from './support/clubs.ts';
import { readDatabase, seedDatabase } from './support/database.ts';
import { breakableStorage, deafen, withoutIndexedDb } from './support/failures.ts';
import { downloadFrom, restore } from './support/files.ts';
import {
  alert,
  button,
  dialog,
  heading,
  link,
  startGame,
  status,
  throwAll,
  visit,
} from './support/play.ts';
import {
  expectAttempts,
  expectScore,
  practiceBackup,
  savedPractice,
  startDrill,
} from './support/practice.ts';
import {
  comeToFront,
  expectNextRelease,
  publishRelease,
  whenOfflineReady,
  whenUpdateWaits,
} from './support/releases.ts';
import { expect, offlineTest, test } from './support/test.ts';

async function begin(page, throws) {
  await page.goto('practice');
  await startDrill(page);
  await throwAll(page, throws);
}

test('S2 other tabs follow a drill, and a tap on a stale screen is refused', async ({
  page,
  context,
}) => {
  await begin(page, '5');
  await expectAttempts(page, ['5']);
  const [other, frozen] = [await context.newPage(), await context.newPage()];
  await deafen(frozen);
  for (const tab of [other, frozen]) {
    await tab.goto(page.url());
    await expectScore(tab, 5);
  }
  await throwAll(page, '6');
  await expectScore(other, 11);
  await throwAll(frozen, '1');
  await expect(alert(frozen, 'That tap did not count')).toBeVisible();
  await expectScore(frozen, 11);
  await throwAll(frozen, '2');
  await expectAttempts(page, ['5 6 2']);
});

test('S3 and S5 a damaged attempt is set aside, and a newer one is left alone', async ({
  page,
}) => {
  const records = savedPractice();
  records['practice:best'].events[1].entry.points = 99;
  records['practice:far'].events[0].drill = { type: 'blindfold' };
  await seedDatabase(page, records);
  await page.goto('practice/throw/far?drill=fifty');
  await expect(page.getByText('This attempt is from a newer version')).toBeVisible();
  await expect(alert(page, 'Damaged and set aside')).toContainText('practice best');
  await link(page, 'All drills').click();
  await expect(link(page, 'Continue')).toBeVisible();
  expect((await readDatabase(page))['practice:far']).toEqual(records['practice:far']);
});

test('S4 a drill goes on while writes fail, through a reload, and is written later', async ({
  page,
}) => {
  const storage = await breakableStorage(page);
  await begin(page, '5');
  await expectAttempts(page, ['5']);
  await storage.fail('practice:');
  await throwAll(page, '6 7');
  const { text } = await downloadFrom(button(alert(page, 'Not saved'), 'Save backup'));
  expect(JSON.parse(text).practice[0].events).toHaveLength(4);
  await page.reload();
  await expectScore(page, 18);
  await throwAll(page, '8');
  await storage.mend();
  await expectAttempts(page, ['5 6 7 8']);
  await expect(alert(page, 'Not saved')).toBeHidden();
  await expectScore(page, 26);
});

test('S4 with no database a drill can be thrown, and claims no best', async ({ page }) => {
  await withoutIndexedDb(page);
  await begin(page, '12 12 12 12 2');
  await expect(dialog(page, '50 in 5 throws')).toBeVisible();
  await expect(page.getByText('personal best')).toBeHidden();
});

offlineTest(
  'S1, S7 and S8 a drill opens offline, and outlasts a reload and an update',
  async ({ page, site, context }) => {
    await page.addInitScript(() => {
      const { bound } = IDBKeyRange;
      window.listed = [];
      IDBKeyRange.bound = (from, to) =>
        window.listed.push(from) && bound.call(IDBKeyRange, from, to);
    });
    await page.goto('./');
    await whenOfflineReady(page);
    expect(await page.evaluate('listed')).not.toContain('practice:');
    await context.setOffline(true);
    await begin(page, '5 6');
    await expectScore(page, 11);
    await page.reload();
    await expectScore(page, 11);
    expect(await page.evaluate('listed')).toContain('practice:');

    await context.setOffline(false);
    publishRelease(site, test.info().outputPath('release'));
    await comeToFront(page);
    await whenUpdateWaits(page);
    await comeToFront(page);
    await throwAll(page, '7');
    await expectScore(page, 18);
    await expect(button(page, 'Update')).toBeHidden();
    await link(page, 'Leave').click();
    await button(page, 'Update').click();
    await expectNextRelease(page);
    await link(page, 'Continue').click();
    await expectScore(page, 18);
  },
);

serverTest(
  'practice that is reached from a club’s profile stays on the phone',
  async ({ page, site }) => {
    const club = `${site.url}c/north-park/`;
    await foundClub(page, site);
    await page.goto(club);
    await expectSync(page, 'saved');
    await startGame(page, ['Aino', 'Ben'], club);
    await throwAll(page, '12 1 12 1 12 1 12 1 2');
    await expect(dialog(page, 'Aino wins')).toBeVisible();
    await expectSync(page, 'saved');
    await page.goto(`${club}club`);
    await page.getByRole('table', { name: 'Rankings' }).getByRole('link', { name: /Aino/ }).click();
    await page.getByRole('link', { name: /^Practise finishing/ }).click();
    await button(dialog(page, 'Who is practising?'), /^No name/).press('Enter');
    await expect(page.getByTestId('score')).toHaveText(/^(3[89]|4\d)$/);
    await throwAll(page, '0');
    await expectAttempts(page, ['0']);
    await link(page, 'Leave').click();
    await link(page, 'Back to the club').click();
    await expectSync(page, 'saved');
    await link(page, 'Practise alone').click();
    await expect(link(page, 'Continue')).toBeVisible();

    await page.goto(`${club}bring`);
    await expect(heading(page, 'Nothing to bring')).toBeVisible();
    await visit(page, 'Settings');
    await restore(page, { ...practiceBackup(), players: [] });
    await expect(status(page, 'Restored')).toContainText('Practice is left out of a club');
    const { text } = await downloadFrom(button(page, 'Save a backup'));
    expect(JSON.parse(text).practice).toEqual([]);
  },
);
