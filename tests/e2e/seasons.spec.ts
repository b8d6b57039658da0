import { expectRows, openClub, table } from './support/club.ts';
import { downloadFrom } from './support/files.ts';
import { SUNDAY_NOON } from './support/fixtures.ts';
import { alert, button, dialog, items, link } from './support/play.ts';
import { expect, test } from './support/test.ts';
import { champion, create, fillIn, openTab } from './support/tournaments.ts';

const press = (scope, name) => button(scope, name).press('Enter');

test('a season gets a table and a champion, and narrows the rankings and a profile', async ({
  page,
}) => {
  // On the 11th, 12th and 13th of June.
  const results = ['Aino 50, Ben 20', 'Aino 50, Ben 30', 'Ben 50, Cai 10'];
  await openClub(page, results, { address: 'club/seasons' });
  await press(page, 'New season');
  await page.getByRole('radio', { name: /^Games won/ }).check();
  await fillIn(page, { Name: 'June', 'First day': '2026-06-13', 'Last day': '2026-06-01' });
  await press(page, 'Create');
  await expect(alert(page, 'The last day is before the first.')).toBeVisible();
  await fillIn(page, { 'First day': '2026-06-01', 'Last day': '2026-06-30' });
  await press(page, 'Create');
  await expectRows(page, 'Season table', ['1 Aino 4', '2 Ben 2', '3 Cai 0'], 0, 3);
  await expect(champion(page)).toBeHidden();

  await press(page, 'Edit the season');
  await fillIn(page, { 'Last day': '2026-06-12' });
  await press(page, 'Save');
  await expect(champion(page)).toHaveText('Aino');
  await link(page, 'Rankings of this season').press('Enter');
  await expect(table(page, 'Rankings').getByRole('link')).toHaveText(['Aino', 'Ben']);
  await link(table(page, 'Rankings'), 'Ben').press('Enter');
  await expect(items(page, 'Recent games')).toHaveCount(2);
  await expect(items(page, 'Seasons')).toHaveText([/June 2nd of 2/]);
  await fillIn(page, { Season: 'All time' });
  await expect(items(page, 'Recent games')).toHaveCount(3);

  await page.goto('club/seasons');
  await expect(items(page, 'Past champions')).toHaveText([/June · Aino/]);
});

test('a league’s round is moved, and its calendar file has the new day', async ({ page }) => {
  await page.clock.setFixedTime(SUNDAY_NOON);
  await create(page, 'Round robin', 'Aino, Ben, Cai, Dan', {
    'Spread the rounds over dates': true,
  });
  await openTab(page, 'Rounds');
  await button(page, 'Change the date').nth(1).press('Enter');
  await fillIn(dialog(page, 'Date of round 2'), { Date: '2026-06-23' });
  await press(page.getByRole('dialog'), 'Save');
  await expect(page.getByRole('dialog')).toBeHidden();

  await press(page, 'Add to a calendar');
  await fillIn(page.getByRole('dialog'), { 'Matches of': 'Aino' });
  const { name, text } = await downloadFrom(button(page, 'Download'));
  expect(name).toMatch(/\.ics$/);
  expect(text.match(/(?<=DTSTART:)\w+/g)).toEqual([
    '20260614T180000',
    '20260623T180000',
    '20260628T180000',
  ]);
});
