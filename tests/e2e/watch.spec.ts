import { AINO, serverTest as test } from './support/accounts.ts';
import { expectSync, foundClub, joinClub, post, signUp } from './support/clubs.ts';
import { resize, sidewaysOverflow, smallTargets, violations } from './support/looks.ts';
import {
  addPlayers,
  button,
  dialog,
  expectScores,
  gameId,
  heading,
  pressStart,
  startGame,
  status,
  throwAll,
  thrower,
} from './support/play.ts';
import { otherPhone } from './support/sharing.ts';
import { expect } from './support/test.ts';
import { fillIn } from './support/tournaments.ts';

const CLUB = 'c/north-park/';
const watchDialog = (page) => dialog(page, 'Watch live');
const liveGames = (page) => page.getByRole('list', { name: 'Live games' }).getByRole('link');

async function openWatchDialog(page) {
  await button(page, 'More').press('Enter');
  await button(page, 'Watch live').press('Enter');
}

async function copyLink(page) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(watchDialog(page), 'Copy link').press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Link copied.');
  return page.evaluate(() => navigator.clipboard.readText());
}

async function closeDialog(page) {
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

async function expectUsable(page) {
  await resize(page, 320, 568);
  expect(await page.evaluate(sidewaysOverflow)).toBe(0);
  expect(await page.evaluate(smallTargets)).toEqual([]);
  expect(await violations(page)).toEqual([]);
}

async function startInClub(page, names = ['Aino', 'Ben']) {
  await page.goto(CLUB);
  await expectSync(page, 'saved');
  await addPlayers(page, names);
  await pressStart(page);
}

test("a guest follows a private club's game by its link, until that is ended", async ({
  page,
  site,
  browser,
}) => {
  await foundClub(page, site);
  await startInClub(page);
  await throwAll(page, '5 7');
  await openWatchDialog(page);
  await expectUsable(page);
  await button(page, 'Make a link for guests').press('Enter');
  await expect(watchDialog(page)).toContainText('for 7 days');
  const guest = await otherPhone(browser, await copyLink(page));
  await closeDialog(page);
  await expectScores(guest, [5, 7]);
  await expect(guest).toHaveTitle(/Aino – Ben/);
  await expect(guest.getByText(/^Scorer last heard from/)).toBeVisible();

  await throwAll(page, '12');
  await expectScores(guest, [17, 7]);
  await expect(thrower(guest)).toContainText('Ben');
  await expectUsable(guest);
  await button(guest, 'Step back').press('Enter');
  await throwAll(page, '3');
  await expect(status(guest, 'Looking back: 2 of 4')).toBeVisible();
  await expectScores(guest, [5, 7]);
  await button(guest, 'Back to live').press('Enter');
  await expectScores(guest, [17, 10]);

  await guest.context().setOffline(true);
  await expect(status(guest, 'Reconnecting')).toBeVisible();
  await button(page, 'Undo').press('Enter');
  await expectScores(page, [17, 7]);
  await guest.context().setOffline(false);
  await expectScores(guest, [17, 7]);

  await openWatchDialog(page);
  await button(page, 'End the guests’ links').press('Enter');
  await expect(heading(guest, 'This game cannot be watched')).toBeVisible();
});

test('Home lists live games and calls a member, and a game shows who is online', async ({
  page,
  site,
  browser,
}) => {
  await foundClub(page, site);
  await post(page, site, 'clubs/north-park/visibility', { isPublic: true });
  const ben = await otherPhone(browser, 'about:blank');
  await joinClub(ben, site, page);
  await ben.goto(site.url + CLUB);
  await expectSync(ben, 'saved');
  await expect(heading(ben, 'Live games')).toHaveCount(0);

  await page.goto(`${CLUB}tournaments/new`);
  await expectSync(page, 'saved');
  await fillIn(page, { Name: 'Open', Format: 'Round robin', Entrants: 'Aino Aho\nBen Berg' });
  await button(page, 'Create').press('Enter');
  await expect(heading(ben, 'You play next on Court 1')).toBeVisible();
  await expectUsable(ben);
  await button(ben, 'Score this match').press('Enter');
  await expect(ben.getByTestId('presence')).toHaveText(/Online: (?=.*Aino)(?=.*Ben)/);
  await throwAll(ben, '9');

  await page.goto(CLUB);
  await expect(liveGames(page)).toHaveText([/Court 1.*9/]);
  await expect(heading(page, 'You play next on Court 1')).toHaveCount(0);
  const visitor = await otherPhone(browser, site.url + CLUB);
  await expect(liveGames(visitor)).toHaveCount(1);
  await expect(visitor.getByTestId('favourite')).toContainText('% to win');
  await expectUsable(visitor);
  await liveGames(visitor).press('Enter');
  await expectScores(visitor, [9, 0]);

  await page.goto(`${CLUB}members`);
  await page.getByRole('switch', { name: 'Show when I am online' }).press('Space');
  await expect(page.getByRole('switch', { name: 'Show when I am online' })).not.toBeChecked();
  await expect(ben.getByTestId('presence')).toHaveText('Online: Ben Berg');
});

test('with eight tabs watching, the app still loads and saves', async ({ page, site, context }) => {
  await foundClub(page, site);
  await startInClub(page);
  const tabs = [];
  while (tabs.length < 8) {
    const tab = await context.newPage();
    await tab.goto(`${CLUB}watch/${gameId(page)}`);
    await expectScores(tab, [0, 0]);
    tabs.push(tab);
  }
  await page.reload();
  await expectScores(page, [0, 0]);
  await throwAll(page, '11');
  for (const tab of tabs) await expectScores(tab, [11, 0]);
  await expectSync(page, 'saved');
});

test("a game of the device's own is shown live through a lost signal, and stopped", async ({
  page,
  site,
  browser,
  context,
}) => {
  await signUp(page, site, AINO);
  await page.goto('./');
  await expect(button(page, `Account: ${AINO.name}`)).toBeVisible();
  await startGame(page);
  await throwAll(page, '4');
  await openWatchDialog(page);
  await button(page, 'Make a link').press('Enter');
  const guest = await otherPhone(browser, await copyLink(page));
  await closeDialog(page);
  await expectScores(guest, [4, 0]);

  await context.setOffline(true);
  await throwAll(page, '6 8');
  await expectScores(page, [12, 6]);
  await context.setOffline(false);
  await expectScores(guest, [12, 6]);
  await page.reload();
  await expectScores(page, [12, 6]);
  await throwAll(page, '1');
  await expectScores(guest, [12, 7]);

  await openWatchDialog(page);
  await button(page, 'Stop showing').press('Enter');
  await expect(heading(guest, 'This game cannot be watched')).toBeVisible();
});
