import { withChecksum } from '../../src/domain/formats/share-link.ts';
import { FORMAT_VERSION } from '../../src/domain/records/version.ts';
import { deflate } from '../../src/platform/compression.ts';
import { fragmentOf, randomDay } from '../support/days.ts';
import {
  addPlayers,
  button,
  dialog,
  expectScores,
  leaveGame,
  link,
  playGame,
  startGame,
  throwAll,
} from './support/play.ts';
import {
  copyFromShare,
  otherPhone,
  qrCode,
  saveShared,
  shareDialog,
  storedKeys,
} from './support/sharing.ts';
import { expect, offlineTest, test } from './support/test.ts';

const pitch = (names, seed) => fragmentOf(randomDay({ names, games: 2, seed }));

async function handOver(page) {
  await button(page, 'More').click();
  await button(page, 'Hand over').click();
  await expect(qrCode(page)).toBeVisible();
  const address = await copyFromShare(page);
  await button(shareDialog(page), 'Close').click();
  return address;
}

test('the receiver sees the same history and replays it, and nothing is stored', async ({
  page,
  browser,
}) => {
  await page.goto('./');
  await addPlayers(page, ['<b>Aino</b>', '大輔 🎯']);
  await playGame(page);
  await link(page, 'History').click();
  const tally = await page.getByRole('list', { name: 'Wins' }).innerText();
  await button(page, 'Share').click();

  const friend = await otherPhone(browser, await copyFromShare(page));
  await expect(friend.getByRole('list', { name: 'Wins' })).toHaveText(tally, {
    useInnerText: true,
  });
  await link(friend, 'Replay').click();
  await expect(friend.getByRole('heading', { name: '<b>Aino</b> wins' })).toBeVisible();
  await button(friend, 'Previous').click();
  await expectScores(friend, [48, 4]);
  await friend.goBack();
  await expect(button(friend, 'Save')).toBeVisible();
  expect(await storedKeys(friend)).toEqual([]);
});

test('three pitches end up on one phone, and saving again adds nothing', async ({ page }) => {
  await page.goto('./');
  await addPlayers(page, ['aino', 'Ben']);
  await playGame(page);
  for (const fragment of [await pitch(['Aino', 'Chloé'], 1), await pitch(['Ben', 'Eeva'], 2)]) {
    await page.goto(`./shared#${fragment}`);
    await button(page, 'Save').click();
    await expect(dialog(page, 'Save these games?')).toContainText('2 new games');
    await expect(page.getByRole('radio', { name: /^Same person/ })).toBeChecked();
    await button(page, 'Save 2 games').click();
    await expect(page).toHaveURL(/history$/);
  }
  await expect(page.getByRole('article')).toHaveCount(5);
  await expect(page.getByRole('list', { name: 'Wins' }).getByRole('listitem')).toHaveCount(4);

  await page.goto(`./shared#${await pitch(['Aino', 'Chloé'], 1)}`);
  await expect(page.getByText('These games are on this device already.')).toBeVisible();
  await expect(page.getByText('not on this device')).toBeHidden();
  await link(page, 'Show in History').click();
  await expect(page.getByRole('article')).toHaveCount(5);
});

test('games that are not added to today go under the day that they were played', async ({
  page,
}) => {
  await page.goto(`./shared#${await pitch(['Aino', 'Ben'], 1)}`);
  await saveShared(page, { today: false });
  await expect(page.getByRole('link', { name: /20 June 2026.*2 games/ })).toBeVisible();
  await link(page, 'History').click();
  await expect(page.getByText('No games yet today')).toBeVisible();
});

test('a link can be pasted with the message around it', async ({ page }) => {
  const fragment = await pitch(['Aino', 'Ben'], 1);
  await page.goto('./history');
  await link(page, 'Paste a shared link').click();
  const field = page.getByRole('textbox', { name: 'Shared link' });
  await field.fill(`https://example.org/shared#${fragment.slice(0, 90)}`);
  await button(page, 'Open link').click();
  await expect(page.getByRole('alert')).toContainText('cut off');
  await expect(field).toHaveValue(/example\.org/);

  await field.fill(`Look! https://example.org/shared#${fragment} What a day`);
  await button(page, 'Open link').click();
  await expect(page.getByRole('article')).toHaveCount(2);
});

test('a game is handed over and finished there, and counts though the copy was abandoned', async ({
  page,
  browser,
}) => {
  await startGame(page);
  await throwAll(page, '12 1 12 1 12 7');
  const friend = await otherPhone(browser, await handOver(page));
  await saveShared(friend);
  await expectScores(friend, [36, 9]);
  await button(friend, 'Undo').click();
  await throwAll(friend, '1 12 1 2');
  await button(dialog(friend, 'Aino wins'), 'Share today’s results').click();

  await leaveGame(page, 'Abandon game');
  await page.goto(await copyFromShare(friend));
  await saveShared(page);
  await expect(page.getByRole('article')).toHaveCount(1);
  await expect(page.getByRole('article')).toContainText('Aino wins');
  await link(page, 'Play').click();
  await expect(page.getByRole('list', { name: 'My recent games' })).toBeVisible();
  await expect(link(page, 'Continue')).toHaveCount(0);
});

test('the whole QR code of a hand-over is in view on a small phone', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await startGame(page);
  await button(page, 'More').click();
  await button(page, 'Hand over').click();
  await expect(qrCode(page)).toBeInViewport({ ratio: 1 });
});

test('a game that both phones played on is kept in both versions', async ({ page, browser }) => {
  await startGame(page);
  await throwAll(page, '5');
  const friend = await otherPhone(browser, await handOver(page));
  await saveShared(friend);
  await expectScores(friend, [5, 0]);
  await throwAll(friend, '7');
  await throwAll(page, '8');
  await page.goto(await handOver(friend));
  await saveShared(page);
  await expect(page.getByRole('heading', { name: 'Two versions of one game' })).toBeVisible();
});

test('a bad link names its cause and changes nothing', async ({ page }) => {
  const fragment = await pitch(['Aino', 'Ben'], 1);
  const cases = [
    [fragment.slice(0, -30), 'cut off'],
    [`${fragment.slice(0, 50)}Zz${fragment.slice(52)}`, 'altered'],
    [withChecksum(await deflate.compress('0'.repeat(3e6))), 'more than 1 MB'],
    [withChecksum('future', FORMAT_VERSION + 1), 'newer version'],
  ];
  for (const [bad, cause] of cases) {
    await page.goto(`./shared#${bad}`);
    await expect(page.getByRole('alert')).toContainText(cause);
  }
  expect(await storedKeys(page)).toEqual([]);
  await link(page, 'Paste a shared link').click();
  await expect(button(page, 'Open link')).toBeVisible();
});

offlineTest('sharing, opening and replaying work with no signal', async ({ page, site }) => {
  await page.goto('./');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  site.stop();
  await page.goto(`./shared#${await pitch(['Aino', 'Ben'], 1)}`);
  await saveShared(page);
  await link(page, 'Replay').first().click();
  await expect(button(page, 'Watch from start')).toBeVisible();
  await page.reload();
  await button(page, 'Share').click();
  await expect(button(page, 'Download image')).toBeEnabled();
  expect(await copyFromShare(page)).toContain(`/shared#${FORMAT_VERSION}.`);
  await page.goto(page.url().replace('replay', 'display'));
  await expect(page.getByTestId('side')).toHaveCount(2);
});
