import { FORMAT_VERSION } from '../../src/domain/records/version.ts';
import { EMPTY_INDEX } from '../../src/storage/device/index-state.ts';
import { thrownGames, WEAK_ON_SEVEN } from '../support/thrown-club.ts';
import { table } from './support/club.ts';
import { seedDatabase } from './support/database.ts';
import { sidewaysOverflow, smallTargets, violations } from './support/looks.ts';
import {
  addPlayers,
  button,
  changeThrow,
  closeDialog,
  endSession,
  heading,
  items,
  link,
  playGame,
  visit,
} from './support/play.ts';
import {
  cardImage,
  copyFromShare,
  otherPhone,
  saveShared,
  shareDialog,
} from './support/sharing.ts';
import { expect, test } from './support/test.ts';

const COMEBACK = '0 1 0 1 12 1 12 1 12 1 12 1 2';

const figure = (page, name) => page.getByRole('term').filter({ hasText: name }).locator('+ dd');
const whenCounted = (page) => expect(page.locator('dl[aria-busy="false"]')).toBeVisible();

async function openThrownClub(page, lines) {
  const records = Object.entries(thrownGames(lines)).flatMap(([kind, all]) =>
    all.map((record) => [`${kind}:${record.id}`, { format: FORMAT_VERSION, ...record }]),
  );
  const index = { format: FORMAT_VERSION, ...EMPTY_INDEX, nextSequence: lines.length };
  await seedDatabase(page, { index, ...Object.fromEntries(records) });
  await page.goto('club/players/a');
  await whenCounted(page);
}

async function openAino(page) {
  await visit(page, 'Club');
  await link(table(page, 'Rankings'), 'Aino').click();
  await whenCounted(page);
}

async function shareToday(page) {
  await visit(page, 'History');
  await button(page, 'Share').click();
  await expect(cardImage(page)).toBeVisible();
  await page.getByText('What is shared').click();
}

test('a profile gives each figure with its throws, and offers the weakest finish’s drill', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openThrownClub(page, WEAK_ON_SEVEN);
  await expect(figure(page, 'Points per throw')).toHaveText('8.8 102 throws Club 5.3');
  await expect(figure(page, 'Finishing rate')).toHaveText('60% 18 of 30 throws Club 60%');
  await expect(figure(page, 'Falls to 25')).toHaveText('0% 0 of 30 throws Club 0%');
  await expect(figure(page, 'Misses after two')).toHaveText('– 0 of 6 throws too few throws');
  await expect(figure(page, 'Points on a first')).toHaveText('12.0 18 throws Club 6.5');
  await expect(items(page, 'Finishing').nth(6)).toHaveText('Needing 7 33% 6 of 18 Club 33%');
  await expect(page.getByText('Weakest finish: 7, made 6 of 18')).toBeVisible();
  await expect(page.getByText('10.0 points per throw over the latest 30 throws')).toBeVisible();
  expect(await page.evaluate(sidewaysOverflow)).toBe(0);
  expect(await page.evaluate(smallTargets)).toEqual([]);
  expect(await violations(page)).toEqual([]);

  await link(page, 'Practise finishing on 7').click();
  await expect(page).toHaveURL(/\/practice\/throw\/.*drill=finishing&need=7$/);
  await expect(button(page, 'Player: Aino')).toBeVisible();
});

test('milestones are on the card and lead to their game, and a correction takes one back', async ({
  page,
}) => {
  await page.goto('./');
  await addPlayers(page, ['Aino', 'Ben']);
  await playGame(page, COMEBACK);
  await shareToday(page);
  await expect(shareDialog(page)).toContainText('★ First win at Mölkky: Aino');
  await expect(shareDialog(page)).toContainText('★ First comeback from two misses: Aino');
  await button(shareDialog(page), 'Close').click();

  await openAino(page);
  await expect(items(page, 'Milestones')).toHaveCount(2);
  await items(page, 'Milestones')
    .getByRole('link', { name: /^First comeback/ })
    .click();
  await expect(page).toHaveURL(/\/replay\//);
  await visit(page, 'History');
  await link(page, 'Open').click();
  await closeDialog(page, 'Aino wins');
  await changeThrow(page, 'Round 1: Aino', 1);
  await page.getByRole('button', { name: 'Change and keep the result' }).click();
  await page.goBack();
  await openAino(page);
  await expect(items(page, 'Milestones')).toHaveText([/^First win at Mölkky/]);
});

test('a first win is told once, and the next day’s card has only what is new', async ({ page }) => {
  await page.goto('./');
  await addPlayers(page, ['Aino', 'Ben']);
  await playGame(page);
  await visit(page, 'History');
  await endSession(page);
  await visit(page, 'Play');
  await playGame(page);
  await playGame(page, '0 1 0 1 0');
  await shareToday(page);
  await expect(shareDialog(page)).toContainText('★ First win at Mölkky: Ben');
  await expect(shareDialog(page)).not.toContainText(/First.*: Aino/);
});

test('a family that erases its games, and a link’s receiver, are told of no first', async ({
  page,
  browser,
}) => {
  await page.goto('./');
  await addPlayers(page, ['Aino', 'Ben']);
  await playGame(page);
  await shareToday(page);
  const other = await otherPhone(browser, await copyFromShare(page));
  await saveShared(other);
  await other.goto(new URL('/history', other.url()).href);
  await openAino(other);
  await expect(heading(other, 'Milestones')).toBeHidden();

  await button(shareDialog(page), 'Close').click();
  await endSession(page, 'Erase the games');
  await visit(page, 'Play');
  await playGame(page);
  await openAino(page);
  await expect(heading(page, 'Milestones')).toBeHidden();
});
