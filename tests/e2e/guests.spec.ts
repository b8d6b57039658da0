import {
  expectRatings,
  expectRows,
  field,
  fillResult,
  manage,
  openClub,
  openTab,
  saveResult,
} from './support/club.ts';
import { alert, button, link } from './support/play.ts';
import { expect, test } from './support/test.ts';
import { champion, enter, fillIn } from './support/tournaments.ts';

const askedAboutGuests = (page) => page.getByText('Are any of the new names guests?');
const expectPlayers = (page, rows) => expectRows(page, 'Players', rows, 1, 3);

test('a guest plays unranked, and becomes a member with their games', async ({ page }) => {
  await openClub(page, ['Aino 50, Ben 3'], { address: 'club/record?game=molkky' });
  await fillResult(page, 'Gus 50, Aino 10');
  await askedAboutGuests(page).press('Enter');
  await field(page, 'Guest: Gus').check();
  await saveResult(page);
  await openTab(page, 'Rankings');
  await expectRatings(page, ['Aino 999', 'Ben 984']);

  await openTab(page, 'Players');
  await expectPlayers(page, ['Aino 2', 'Ben 1']);
  await field(page, 'Name').fill('gus');
  await field(page, 'Name').press('Enter');
  await expect(alert(page, 'is here already, as a guest')).toBeVisible();
  await button(page, 'Guests: 1').press('Enter');
  await link(page, /Gus/).press('Enter');
  await expect(page.getByText('A guest has no rank')).toBeVisible();
  await expect(page.getByText('1017')).toBeHidden();
  await button(page, 'Make a member').press('Enter');
  await expect(page.getByText('Gus is now a member')).toBeVisible();
  await page.goto('club?game=molkky');
  await expectRatings(page, ['Gus 1017', 'Aino 999', 'Ben 984']);

  await openTab(page, 'Players');
  await manage(page, 'Ben', 'Make a guest');
  await expectPlayers(page, ['Aino 2', 'Gus 1']);
});

test('guests are added in the directory and in a tournament, and are found again by name', async ({
  page,
}) => {
  await openClub(page, ['Aino 50, Ben 3'], { address: 'club/players' });
  await field(page, 'Show').selectOption('Guests');
  await field(page, 'Name').fill('Gus');
  await button(page, 'Add guest').press('Enter');
  await expectPlayers(page, ['GusGuest 0']);

  await page.goto('tournaments/new');
  await fillIn(page, { Name: 'Open', Format: 'Round robin', Entrants: 'gus\nHana' });
  await askedAboutGuests(page).press('Enter');
  await expect(field(page, 'Guest: gus')).toBeHidden();
  await field(page, 'Guest: Hana').check();
  await button(page, 'Create').press('Enter');
  await enter(page, 'Gus 10-50 Hana');
  await expect(champion(page)).toHaveText('Hana');

  await page.goto('club/players');
  await button(page, 'Guests: 2').press('Enter');
  await expectPlayers(page, ['GusGuest 1', 'HanaGuest 1']);
});
