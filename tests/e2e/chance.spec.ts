import { sum } from 'es-toolkit';
import { fieldRecords } from '../support/chance-club.ts';
import { serverTest } from './support/accounts.ts';
import { table } from './support/club.ts';
import { expectSync, foundClub } from './support/clubs.ts';
import { seedDatabase } from './support/database.ts';
import { resize, sidewaysOverflow, smallTargets, violations } from './support/looks.ts';
import {
  addPlayers,
  button,
  closeDialog,
  dialog,
  expectScores,
  FIRST_WINS,
  gameId,
  heading,
  key,
  link,
  playGame,
  pressStart,
  startGame,
  TWELVE,
  throwAll,
} from './support/play.ts';
import { otherPhone } from './support/sharing.ts';
import { expect, test } from './support/test.ts';

const chances = (page) => page.getByTestId('chance');
const panel = (page) => page.getByRole('region', { name: 'Win chance' });
const favourite = (page) => page.getByTestId('favourite');

/** Aino is on 48 to 4, and then misses three times. */
const BEN_COMES_BACK = '12 1 12 1 12 1 12 1 0 1 0 1 0';

async function figuresAtStart(page) {
  await expect(chances(page).first()).toBeVisible();
  await page.getByRole('slider').press('Home');
  await expect(chances(page).first()).not.toHaveText(/^(100|0)%/);
  return chances(page).allTextContents();
}

async function expectUsable(page) {
  await resize(page, 320, 568);
  expect(await page.evaluate(sidewaysOverflow)).toBe(0);
  expect(await page.evaluate(smallTargets)).toEqual([]);
  expect(await violations(page)).toEqual([]);
}

test('a win from long odds is told, and its replay marks the turning throw', async ({ page }) => {
  await startGame(page);
  await throwAll(page, BEN_COMES_BACK);
  const told = dialog(page, 'Ben wins').getByText(/^Ben won from a chance of 1\d%$/);
  const highlight = await told.textContent();
  await link(page, 'Replay').click();
  await expect(chances(page)).toHaveText(['0%', '100%']);
  await expect(panel(page)).toContainText(highlight);
  await expect(panel(page)).toContainText('No earlier throws are known here');
  await expect(panel(page).getByTestId('marked-throw')).toBeVisible();
  await expectUsable(page);

  await button(page, 'Previous').click();
  await expect(chances(page).last()).toHaveText(/^[1-4]\d%$/);
  await page.getByRole('button', { name: /^Turning throw: Aino/ }).click();
  await expect(chances(page)).toHaveText(['0%', '100%']);
  const atStart = await figuresAtStart(page);
  expect(sum(atStart.map(Number.parseFloat))).toBe(100);

  // The rematch learns from this game, and this game learns nothing from the rematch.
  const replay = page.url();
  await page.goto('./');
  await pressStart(page);
  await throwAll(page, FIRST_WINS);
  await link(page, 'Replay').click();
  await expect(panel(page)).toContainText('Based on 13 earlier throws');
  await expect(panel(page)).not.toContainText('won from');
  await page.goto(replay);
  expect(await figuresAtStart(page)).toEqual(atStart);
});

test('the scorer sees it only once it is switched on, and no key moves', async ({ page }) => {
  await resize(page, 320, 568);
  const keys = () => Promise.all([1, 12, 0].map((points) => key(page, points).boundingBox()));
  await startGame(page, TWELVE);
  await throwAll(page, '12');
  await expectScores(page, [12, ...Array(11).fill(0)]);
  await expect(favourite(page)).toHaveCount(0);
  expect(page.workers()).toEqual([]);
  const before = await keys();

  await button(page, 'More').press('Enter');
  await page.getByRole('switch', { name: 'Win chance' }).check();
  await closeDialog(page, 'More');
  await expect(favourite(page)).toHaveText(/^Aino \d\d% to win$/);
  expect(await keys()).toEqual(before);
  expect(page.workers()).toHaveLength(1);
  await button(page, 'Undo').press('Enter');
  await expectScores(page, Array(12).fill(0));
  await throwAll(page, '0 12');
  await expect(favourite(page)).toHaveText(/^Ben 2\d% to win$/);
  const figure = await favourite(page).textContent();
  await page.goto(`display/${gameId(page)}`);
  await expect(favourite(page)).toHaveText(figure);
});

test('a game without a forecaster offers none', async ({ page }) => {
  await startGame(page, TWELVE.slice(0, 4), './?game=euchre');
  await button(page, 'More').press('Enter');
  await expect(page.getByRole('switch', { name: 'Rated' })).toBeVisible();
  await expect(page.getByRole('switch', { name: 'Win chance' })).toHaveCount(0);
  await link(page, 'Replay').press('Enter');
  await expect(button(page, 'Watch from start')).toBeVisible();
  await expect(panel(page)).toHaveCount(0);
});

test('the analytics set it beside Elo, once there are enough games', async ({ page }) => {
  await seedDatabase(page, fieldRecords({ games: 19, players: 6 }));
  await page.goto('club/analytics');
  await expect(heading(page, 'How good is the win chance?')).toBeVisible();
  await expect(page.getByText(/^Too few games to tell.* 20 .* 19\.$/)).toBeVisible();

  await page.goto('./');
  await addPlayers(page, ['Aino', 'Ben']);
  await playGame(page);
  await page.goto('club/analytics');
  await expect(page.getByText(/^Tested on the latest 20 games/)).toBeVisible();
  await expect(table(page, 'Error of the forecasts').getByRole('row')).toHaveText([
    /Win chance\s*Elo alone/,
    /^At the start\s*0\.\d{3}\s*0\.\d{3}$/,
    /^During play\s*0\.\d{3}\s*0\.\d{3}$/,
  ]);
  await expectUsable(page);
});

serverTest(
  'a member’s figures use the club’s throws, and a guest’s use none',
  async ({ page, site, browser }) => {
    await foundClub(page, site);
    await page.goto('c/north-park/');
    await expectSync(page, 'saved');
    await addPlayers(page, ['Aino', 'Ben']);
    await playGame(page);
    await pressStart(page);
    await button(page, 'More').press('Enter');
    await button(page, 'Watch live').press('Enter');
    await button(page, 'Make a link for guests').press('Enter');
    await expect(dialog(page, 'Watch live')).toContainText('for 7 days');
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await button(page, 'Copy link').press('Enter');
    await expect(page.getByRole('alert')).toHaveText('Link copied.');
    const address = await page.evaluate(() => navigator.clipboard.readText());
    await closeDialog(page, 'Watch live');

    const guest = await otherPhone(browser, address);
    await expect(panel(guest)).toContainText('No earlier throws are known here');
    await expect(chances(guest)).toHaveText([/^5\d%$/, /^4\d%$/]);
    const member = await page.context().newPage();
    await member.goto(address);
    await expect(panel(member)).toContainText('Based on 9 earlier throws');
    await expect(chances(member).first()).toHaveText(/^[6-9]\d%$/);

    await page.bringToFront();
    await throwAll(page, FIRST_WINS);
    await expect(chances(guest)).toHaveText(['100%', '0%']);
    await button(guest, 'Step back').press('Enter');
    await expect(chances(guest).first()).toHaveText(/^8\d%$/);
  },
);
