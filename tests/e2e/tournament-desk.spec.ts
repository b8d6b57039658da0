import { field } from './support/club.ts';
import { alert, button, dialog, link } from './support/play.ts';
import { expect, test } from './support/test.ts';
import {
  create,
  enter,
  expectDue,
  fillIn,
  fixtureOf,
  fixtures,
  moreFor,
  moreOptions,
  openTab,
} from './support/tournaments.ts';

const EIGHT = ['Aino', 'Ben', 'Cai', 'Dan', 'Eeva', 'Finn', 'Gül', 'Hana'];

test('no-shows are left out of the draw, and can be let in late', async ({ page }) => {
  await create(page, 'Round robin', EIGHT.slice(0, 5), { Status: 'Planned' });
  await link(page, 'Check in').press('Enter');
  for (const name of EIGHT.slice(0, 4)) await page.getByRole('checkbox', { name }).press('Space');
  await expect(page.getByText('4 of 5 here')).toBeVisible();
  await button(page, 'Start').press('Enter');
  const asking = dialog(page, '1 entrant has not checked in');
  await expect(asking).toContainText('Eeva');
  await button(asking, /^Start without them/).press('Enter');
  await expectDue(page, ['Aino v Dan', 'Ben v Cai']);

  await openTab(page, 'Entrants');
  await button(page, 'Let in').press('Enter');
  await expect(button(page, /^5 Eeva/)).toBeVisible();
});

test('a freed court gets the next match, and the timetable follows', async ({ page }) => {
  await page.clock.setFixedTime('2026-06-14T09:00:00Z');
  await page.goto('tournaments/new');
  await moreOptions(page);
  await fillIn(page, {
    Name: 'Open',
    Format: 'Single elimination',
    Entrants: EIGHT.join('\n'),
    Courts: 2,
    'Start time': '10:00',
    'Minutes a match': 0,
  });
  await button(page, 'Create').press('Enter');
  await expect(alert(page, 'from 1 to 600')).toBeVisible();
  await field(page, 'Minutes a match').fill('30');
  await expect(page.getByTestId('expected-finish')).toContainText('until about 12:00');
  await button(page, 'Create').press('Enter');
  await expectDue(page, ['Aino v Hana', 'Dan v Eeva']);
  await expect(page.getByText('Expected finish: about 12:00')).toBeVisible();

  await page.clock.setFixedTime('2026-06-14T10:10:00Z');
  await enter(page, 'Dan 50-20 Eeva');
  await expect(fixtureOf(page, 'Ben')).toContainText('Court 2');
  await enter(page, 'Aino 50-20 Hana');
  await expect(page.getByText('Expected finish: about 11:40')).toBeVisible();
  await page.reload();
  await expect(fixtureOf(page, 'Ben')).toContainText('Court 2');
  await expect(fixtureOf(page, 'Cai')).toContainText('Court 1');

  await moreFor(page, 'Cai', 'Move');
  await dialog(page, 'Move this match').getByLabel('Time').fill('15:00');
  await button(page, 'Move').press('Enter');
  await expect(fixtureOf(page, 'Aino')).toContainText('Court 1');
  await expect(fixtures(page)).toHaveCount(2);
  await expect(page.getByText('Expected finish: about 16:30')).toBeVisible();
});
