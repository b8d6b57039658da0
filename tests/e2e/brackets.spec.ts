import { range } from 'es-toolkit';
import { serverTest } from './support/accounts.ts';
import { expectRows, table } from './support/club.ts';
import { sidewaysOverflow, violations } from './support/looks.ts';
import { button, dialog, heading } from './support/play.ts';
import { clubMaker } from './support/public-club.ts';
import { afterRounds, ofTeams, recordsOf, storeTournament } from './support/stored-tournament.ts';
import { expect, test } from './support/test.ts';
import {
  champion,
  create,
  enter,
  expectDue,
  fillIn,
  fromMenu,
  matchButton,
  moreOptions,
  openTab,
  playOn,
  typeScores,
  voidWarning,
} from './support/tournaments.ts';

const player = (number) => `Player ${number}`;
const open = (rounds) =>
  afterRounds(
    ofTeams('groups', 24, 2, { groups: 6, lower: 2, byesByRecord: true, places: 256 }),
    rounds,
  );
const titles = (page) => page.getByRole('main').getByRole('heading', { level: 2 });
const BRACKETS = [
  ...['Upper bracket', 'Third place', 'Places 5–8', 'Places 9–12'],
  ...['Lower bracket', '15th place', 'Places 17–20', 'Places 21–24'],
];

test('24 teams in 6 groups, two up and two down, get two brackets of 12', async ({ page }) => {
  await page.goto('tournaments/new');
  await moreOptions(page);
  await fillIn(page, {
    Name: 'Open',
    Format: 'Groups and knockout',
    Entrants: range(1, 25).map(player).join('\n'),
    Groups: 6,
    'Lower bracket': 'Next 2 per group',
    'Play for places': 'Every place',
  });
  await expect(page.getByText('An upper bracket of 12 and a lower bracket of 12.')).toBeVisible();
  await expect(page.getByRole('switch', { name: /^Byes to the best records/ })).toBeChecked();
  await button(page, 'Create').press('Enter');
  await expect(table(page, 'Group A').getByText('(goes to the lower bracket)')).toHaveCount(2);
  await openTab(page, 'Bracket');
  await expect(titles(page)).toHaveText(BRACKETS);
});

test('their last round gives places 1 to 24', async ({ page }) => {
  await page.goto(await storeTournament(page, open(6), player));
  // The finals, and the matches for the other odd places that need a fourth round.
  expect(await playOn(page)).toHaveLength(8);
  await expect(champion(page)).toHaveText('Player 1 & Player 2');
  await expect(table(page, 'Final ranking').locator('.tournament-place')).toHaveText(
    range(1, 25).map(String),
  );
});

test('a consolation bracket is added under way, and follows a correction', async ({ page }) => {
  await create(page, 'Single elimination', 'Aino, Ben, Cai, Dan, Eeva, Finn');
  await enter(page, 'Dan 50-20 Eeva, Cai 50-20 Finn');
  await fromMenu(page, 'Settings');
  const settings = dialog(page, 'Tournament settings');
  await settings.getByRole('switch', { name: /^Third-place match/ }).check();
  await settings.getByRole('switch', { name: /^Consolation bracket/ }).check();
  await button(settings, 'Save').press('Enter');
  await expectDue(page, ['Aino v Dan', 'Ben v Cai', 'Eeva v Finn']);
  await enter(page, 'Eeva 10-50 Finn');

  await openTab(page, 'Bracket');
  await expect(titles(page)).toHaveText(['Knockout', 'Third place', 'Consolation bracket']);
  await openTab(page, 'Rounds');
  await matchButton(page, 'Dan', 'Eeva').press('Enter');
  await typeScores(page.getByRole('dialog'), [20, 50]);
  await expect(voidWarning(page)).toContainText('Consolation bracket · Final');
  await button(voidWarning(page), 'Change anyway').press('Enter');
  await openTab(page, 'Play');
  await playOn(page);
  await expectRows(page, 'Final ranking', ['Aino', 'Ben', 'Eeva', 'Cai', 'Dan', 'Finn'], 1, 2);
});

serverTest(
  'a visitor sees both brackets, and who goes to which',
  async ({ page, site, request }) => {
    const view = open(4);
    await (await clubMaker(site, request))('park', { ...recordsOf(view, player), import: [] });
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto(`c/park/tournaments/${view.id}/bracket`);
    await expect(titles(page)).toHaveText(BRACKETS);
    expect(await page.evaluate(sidewaysOverflow)).toBe(0);
    expect(await violations(page)).toEqual([]);
    await openTab(page, 'Table');
    await expect(table(page, 'Group A').getByText('(goes to the lower bracket)')).toHaveCount(2);
    await page.goto(`c/park/tournaments/${view.id}/display`);
    await expect(heading(page, /^Upper bracket/)).toBeVisible();
  },
);
