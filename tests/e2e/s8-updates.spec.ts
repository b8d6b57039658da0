import { readFileSync } from 'node:fs';
import { expectStored } from './support/database.ts';
import {
  alert,
  button,
  expectScores,
  gameId,
  heading,
  leaveGame,
  link,
  startGame,
  status,
  throwAll,
  visit,
} from './support/play.ts';
import {
  comeToFront,
  expectNextRelease,
  hangUpdateCheck,
  publishRelease,
  whenOfflineReady,
  whenUpdateWaits,
} from './support/releases.ts';
import { choose, preview } from './support/sheets.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'allow' });

const offer = (page) => status(page, 'A new version of Fifty is ready');

async function release(page, site) {
  await whenOfflineReady(page);
  publishRelease(site, test.info().outputPath('release'));
  await comeToFront(page);
  await whenUpdateWaits(page);
}

/** Accepts the update in a new tab, and waits until `page` has heard of it. */
async function updateElsewhere(page) {
  await page.evaluate(() => {
    window.takenOver = new Promise((resolve) =>
      navigator.serviceWorker.addEventListener('controllerchange', () => resolve(true)),
    );
  });
  const other = await page.context().newPage();
  await other.goto('./');
  await button(offer(other), 'Update').click();
  await expectNextRelease(other);
  expect(await page.evaluate(() => window.takenOver)).toBe(true);
}

test('S8 an update is offered between games, and S1 the game is where it was', async ({
  page,
  site,
}) => {
  await startGame(page);
  await throwAll(page, '5');
  await release(page, site);
  await comeToFront(page);
  await throwAll(page, '6');
  await expectScores(page, [5, 6]);
  await expect(offer(page)).toBeHidden();

  await leaveGame(page);
  await button(offer(page), 'Update').click();
  await expectNextRelease(page);
  site.stop();
  await link(page, 'Continue').click();
  await expectScores(page, [5, 6]);
});

test('S8 an update that was passed over is offered again, and never on a first visit', async ({
  page,
  site,
}) => {
  await page.goto('settings/device');
  await expect(page.getByText('Ready to use with no signal.')).toBeVisible();
  await whenOfflineReady(page);
  await expect(offer(page)).toBeHidden();
  await release(page, site);
  await page.reload();
  await expect(offer(page)).toBeVisible();
  await expect(page.locator('html')).not.toHaveAttribute('data-release');
});

test('S8 an update that has been fetched can be taken when the network hangs', async ({
  page,
  site,
}) => {
  await page.goto('./');
  await release(page, site);
  await hangUpdateCheck(page, site);
  await page.reload();
  await button(offer(page), 'Update').click();
  await expectNextRelease(page);
});

test('S8 an update accepted in another tab does not reload a game', async ({ page, site }) => {
  await startGame(page);
  await throwAll(page, '5');
  await release(page, site);
  await updateElsewhere(page);

  await throwAll(page, '6');
  await expectStored(page, gameId(page), '0:5 1:6');
  await button(page, 'Sheet').click();
  await expect(page.getByRole('button', { name: 'Round 1: Ben +6' })).toBeVisible();
  expect(await page.evaluate(() => window.takenOver)).toBe(true);
});

test('S8 an old tab that is given a workbook offers to reload, and blames no file', async ({
  page,
  site,
}) => {
  const workbook = readFileSync('tests/fixtures/club.xlsx');
  await page.goto('import');
  await release(page, site);
  await updateElsewhere(page);
  await choose(page, workbook, 'club.xlsx');
  await button(alert(page, 'The part of Fifty that reads workbooks'), 'Reload').click();
  await expectNextRelease(page);
  await choose(page, workbook, 'club.xlsx');
  await expect(preview(page)).toContainText('Müller');
});

test.describe('after an update elsewhere', () => {
  test.use({ provokedError: 'Failed to fetch dynamically imported module' });

  test('S8 an old tab whose files are gone moves to the new release', async ({ page, site }) => {
    await page.goto('./');
    await release(page, site);
    await updateElsewhere(page);
    await visit(page, 'Settings');
    await expectNextRelease(page);
    await expect(heading(page, 'Backup')).toBeVisible();
  });

  test('S8 an old tab can leave its game, and moves on once it needs a file that is gone', async ({
    page,
    site,
  }) => {
    await startGame(page);
    await throwAll(page, '5');
    await whenOfflineReady(page);
    await page.reload();
    await expectScores(page, [5, 0]);
    await release(page, site);
    await updateElsewhere(page);

    await throwAll(page, '6');
    await leaveGame(page);
    await visit(page, 'History');
    await expectNextRelease(page);
    await visit(page, 'Play');
    await link(page, 'Continue').click();
    await expectScores(page, [5, 6]);
  });
});
