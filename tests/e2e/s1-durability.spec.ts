import { expectStored } from './support/database.ts';
import {
  button,
  expectScores,
  gameId,
  key,
  link,
  startGame,
  throwAll,
  thrower,
} from './support/play.ts';
import { test } from './support/profile.ts';
import { expect } from './support/test.ts';

test('S1 a reload in the same instant as a tap keeps the throw', async ({ page }) => {
  await startGame(page);
  for (const [points, scores] of [
    [7, [7, 0]],
    [5, [7, 5]],
    [12, [19, 5]],
  ]) {
    const reloaded = page.waitForEvent('load');
    await key(page, points).evaluate((control) => {
      control.click();
      location.reload();
    });
    await reloaded;
    await expectScores(page, scores);
  }
  await expect(thrower(page)).toContainText('Ben');
  await expectStored(page, gameId(page), '0:7 1:5 0:12');
});

test('S1 a tab closed straight after a run of throws keeps them all', async ({ page, context }) => {
  await startGame(page);
  const address = page.url();
  await throwAll(page, '1 2 3 4 5 6');
  await page.close();

  const reopened = await context.newPage();
  await reopened.goto(address);
  await expectScores(reopened, [9, 12]);
});

test('S1 a killed browser comes back to the game as it was', async ({ profile }) => {
  const before = await profile.start();
  await startGame(before);
  await throwAll(before, '12 0 5');
  await expectStored(before, gameId(before), '0:12 1:0 0:5');
  await profile.kill();

  const after = await profile.start();
  await after.goto('./');
  await link(after, 'Continue').click();
  await expectScores(after, [17, 0]);
  await expect(thrower(after).getByRole('img', { name: '1 miss in a row' })).toBeVisible();
  await button(after, 'Undo').click();
  await expectScores(after, [12, 0]);
});

test('S1 every event is written with strict durability, and waits for no timer', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    window.durabilities = new Set();
    IDBObjectStore.prototype.put = function (...record) {
      window.durabilities.add(this.transaction.durability);
      return put.apply(this, record);
    };
  });
  await page.clock.install({ time: '2026-06-14T12:00:00Z' });
  await page.clock.pauseAt('2026-06-14T13:00:00Z');
  await startGame(page);
  await throwAll(page, '4');
  await expectStored(page, gameId(page), '0:4');
  expect(await page.evaluate(() => [...window.durabilities])).toEqual(['strict']);
});
