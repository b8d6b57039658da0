import { readFileSync } from 'node:fs';
import { AINO, logIn, serverTest as test } from './support/accounts.ts';
import { expectSync, foundClub, joinClub } from './support/clubs.ts';
import { sidewaysOverflow, smallTargets, violations } from './support/looks.ts';
import {
  addPlayers,
  button,
  dialog,
  expectResults,
  expectScores,
  FIRST_WINS,
  heading,
  link,
  playGame,
  pressStart,
  status,
  throwAll,
  visit,
} from './support/play.ts';
import { expect } from './support/test.ts';
import { champion, create, enter } from './support/tournaments.ts';

const CLUB = 'c/north-park/';
const rankings = (page) => page.getByRole('table', { name: 'Rankings' });

async function open(page, site, route = '') {
  await page.goto(site.url + CLUB + route);
  await expectSync(page, 'saved');
}

async function bensPhone(browser, site, owner, options) {
  const page = await browser.newPage(options);
  await joinClub(page, site, owner);
  await open(page, site);
  return page;
}

async function expectSound(page) {
  await page.setViewportSize({ width: 320, height: 568 });
  expect(await page.evaluate(sidewaysOverflow)).toBe(0);
  expect(await page.evaluate(smallTargets)).toEqual([]);
  expect(await violations(page)).toEqual([]);
}

test('this phone’s games are brought in once, and reach a member', async ({
  page,
  browser,
  site,
}) => {
  await page.goto('./');
  await addPlayers(page, ['Aino Aho', 'Cai']);
  await playGame(page);
  await foundClub(page, site);
  await open(page, site, 'bring');
  await expect(page.getByText('The club gets: 1 new game.')).toBeVisible();
  await expect(page.getByRole('radio', { name: /^Same person/ })).toBeChecked();
  await expectSound(page);
  await button(page, 'Bring them in').click();
  await expect(heading(page, 'They are in the club')).toBeVisible();
  await expectSync(page, 'saved');
  await page.reload();
  await expect(heading(page, 'Nothing to bring')).toBeVisible();

  const ben = await bensPhone(browser, site, page);
  await expect(ben.getByRole('group', { name: 'Recent players' }).getByRole('button')).toHaveText([
    /Ben Berg/,
    /Aino Aho|Cai/,
    /Aino Aho|Cai/,
  ]);
  await visit(ben, 'Club');
  await expect(rankings(ben).getByRole('link')).toHaveText([/Aino Aho/, /Cai/]);
  await expect(link(ben, 'Import')).toBeHidden();
  await link(ben, 'Activity').click();
  await expect(ben.getByRole('link', { name: /50 · .*Cai.*by .?Aino Aho/ })).toBeVisible();
  await visit(ben, 'History');
  await expectResults(ben, [/Aino Aho.? wins/]);
  await open(ben, site, 'tournaments/new');
  await expect(heading(ben, 'For organisers')).toBeVisible();
});

test('a member scores with no signal, through a reload, and it arrives by itself', async ({
  page,
  browser,
  site,
}) => {
  await foundClub(page, site);
  const ben = await bensPhone(browser, site, page, { serviceWorkers: 'allow' });
  await ben.waitForFunction(() => navigator.serviceWorker.controller);
  await open(page, site, 'club');

  await ben.context().setOffline(true);
  await addPlayers(ben, ['Ben Berg', 'Dara']);
  await pressStart(ben);
  await throwAll(ben, '12 1');
  await expectSync(ben, 'waiting');
  await ben.reload();
  await expectScores(ben, [12, 1]);
  await throwAll(ben, '12 1 12 1 12 1 2');
  await button(dialog(ben, /wins/), 'New game').click();
  await ben.getByTestId('sync').click();
  // Taps that the reload caught unwritten are taken up again as one change.
  await expect(ben.getByText(/not sent yet: \d+ changes/)).toBeVisible();

  await ben.context().setOffline(false);
  await expectSync(ben, 'saved');
  await expect(rankings(page).getByRole('link')).toHaveText([/Ben Berg/]);
  // A name that a member types is a guest's, who has results and no rank.
  await open(page, site, 'club/results');
  await expect(page.getByText(/Dara/).first()).toBeVisible();
  await page.goto(`${site.url}history`);
  await expect(page.getByText('Dara')).toBeHidden();
});

test('of two results for one match the second is held, and the organiser decides', async ({
  page,
  browser,
  site,
}) => {
  await foundClub(page, site);
  const owner = await browser.newPage({
    baseURL: site.url + CLUB,
    storageState: await page.context().storageState(),
  });
  await open(owner, site);
  await create(owner, 'Single elimination', 'Cai, Dara');
  await expectSync(owner, 'saved');
  const ben = await bensPhone(browser, site, page);
  await ben.goto(owner.url());
  await expectSync(ben, 'saved');

  await ben.context().setOffline(true);
  await enter(ben, 'Cai 20-50 Dara');
  await enter(owner, 'Cai 50-20 Dara');
  await expectSync(owner, 'saved');
  await ben.context().setOffline(false);
  await expectSync(ben, 'held');
  await expect(champion(ben)).toContainText('Cai');

  await link(status(owner, 'Held for you to decide: 1 change'), 'Review').click();
  await expect(owner.getByRole('definition').filter({ hasText: '50' })).toHaveText([
    /^.?Cai/,
    /^.?Dara/,
  ]);
  await expectSound(owner);
  await button(owner, 'Accept').click();
  await button(dialog(owner, 'Count this result instead?'), 'Accept').press('Enter');
  await expectSync(owner, 'saved');
  await expect(champion(ben)).toContainText('Dara');
  await expectSync(ben, 'saved');
});

test('after a session has ended, unsent games can be downloaded, and go after a login', async ({
  page,
  site,
}) => {
  await foundClub(page, site);
  await open(page, site);
  await page.context().clearCookies();
  await addPlayers(page, ['Cai', 'Dara']);
  await playGame(page, FIRST_WINS);
  await expect(status(page, 'Log in again to send your games')).toBeVisible();
  await page.getByTestId('sync').click();
  const downloading = page.waitForEvent('download');
  await button(page, 'Download what is unsent').click();
  const backup = JSON.parse(readFileSync(await (await downloading).path(), 'utf8'));
  expect([backup.matches.length, backup.players.length]).toEqual([1, 2]);

  await link(page.getByRole('main'), 'Log in').click();
  await logIn(page, AINO);
  await expectSync(page, 'saved');
  const answer = await page.request.get(`${site.url}api/clubs/north-park/rankings?game=molkky`);
  expect((await answer.json()).rows.map(({ name }) => name)).toEqual(['Cai', 'Dara']);
});
