import { expectRows } from './support/club.ts';
import { alert, button, heading, TWELVE } from './support/play.ts';
import { expect, test } from './support/test.ts';
import {
  champion,
  changeEntrant,
  create,
  enter,
  expectDue,
  fixtureOf,
  fixtures,
  fromMenu,
  lateEntry,
  matchButton,
  moreFor,
  openTab,
  playOn,
  typeScores,
} from './support/tournaments.ts';

const FOUR = 'Aino, Ben, Chloé, Daisuke';
const SIX = TWELVE.slice(0, 6);
const distinct = (pairs) => new Set(pairs.map((pair) => pair.toSorted().join())).size;

test('a circle of wins is settled on points scored, and the table says so', async ({ page }) => {
  await create(page, 'Round robin', 'Cai, Bo, Al');
  await expect(page.getByText('Sitting out: Cai')).toBeVisible();
  await enter(page, 'Al 50-40 Bo, Cai 50-45 Al, Bo 50-30 Cai');
  await expect(champion(page)).toHaveText('Al');
  await expectRows(
    page,
    'Standings',
    [
      '1 Al on points scored 1–1 1 95',
      '2 Bo on points scored 1–1 1 90',
      '3 Cai on points scored 1–1 1 80',
    ],
    0,
    5,
  );
  await openTab(page, 'Table');
  await expectRows(page, 'Cross table', [
    '1. Al  W 50–40 L 45–50',
    '2. Bo L 40–50  W 50–30',
    '3. Cai W 50–45 L 30–50 ',
  ]);
});

test('best of 3 typed as 50–20, 45–50, 48–50 goes to the second side', async ({ page }) => {
  await create(page, 'Single elimination', 'Aino, Ben', { rules: { Rules: 'Competition' } });
  await typeScores(fixtures(page), [50, 45, '', 20, 50, '']);
  await expect(alert(page, 'Type a score for Aino, set 3.')).toBeVisible();
  await expect(page.getByLabel('Aino, set 3')).toBeFocused();
  await typeScores(fixtures(page), [50, 45, 48, 20, 50, 50]);
  await expect(champion(page)).toHaveText('Ben');
  await expectRows(page, 'Final ranking', ['1 Ben 1–0 120', '2 Aino 0–1 143']);
});

test('a knockout refuses an impossible score and a draw, and keeps what was typed', async ({
  page,
}) => {
  await create(page, 'Single elimination', 'Aino, Ben');
  await typeScores(fixtures(page), [51, 40]);
  await expect(alert(page, 'from 0 to 50')).toBeVisible();
  await typeScores(fixtures(page), [40]);
  await expect(alert(page, 'cannot end in a draw')).toBeVisible();
  await page.getByRole('radio', { name: 'Ben won it' }).check();
  await button(page, 'Save').press('Enter');
  await expect(champion(page)).toHaveText('Ben');
});

test('double elimination: a first loss in the final brings a reset', async ({ page }) => {
  await create(page, 'Double elimination', 'Aino, Ben, Chloé');
  await enter(page, 'Ben 50-1 Chloé, Aino 50-1 Ben, Ben 50-2 Chloé');
  await enter(page, 'Aino 30-50 Ben');
  await expect(fixtures(page)).toContainText('Deciding final');
  await enter(page, 'Aino 50-49 Ben');
  await expect(champion(page)).toHaveText('Aino');
  await openTab(page, 'Bracket');
  await expect(heading(page, 'Deciding final')).toBeVisible();
});

test('five entrants have a champion when one withdraws after round one', async ({ page }) => {
  await create(page, 'Single elimination', `${FOUR}, Eeva`, { 'Third-place match': true });
  await enter(page, 'Daisuke 50-20 Eeva');
  await changeEntrant(page, 'Daisuke', 'Withdraw');
  await enter(page, 'Ben 50-20 Chloé, Aino 50-20 Ben');
  await expect(champion(page)).toHaveText('Aino');
  await expectRows(
    page,
    'Final ranking',
    ['1 Aino', '2 Ben', '3 Chloé', '4 Daisuke Withdrew', '5 Eeva'],
    0,
    2,
  );
});

test('when both sides forfeit, their next opponent gets a bye', async ({ page }) => {
  await create(page, 'Single elimination', FOUR);
  await moreFor(page, 'Aino', 'Forfeit', 'Both forfeit');
  await expectDue(page, ['Ben v Chloé']);
  await enter(page, 'Ben 20-50 Chloé');
  await expect(champion(page)).toHaveText('Chloé');
});

test('four entrants play three Swiss rounds with no rematch, and a fourth with a warning', async ({
  page,
}) => {
  await create(page, 'Swiss', FOUR, { Rounds: 3 });
  const pairs = await playOn(page, { scoresOf: (count) => (count % 4 ? [50, 9] : [9, 50]) });
  expect([pairs.length, distinct(pairs)]).toEqual([6, 6]);

  await fromMenu(page, 'Settings');
  await page.getByLabel('Rounds').fill('4');
  await expect(page.getByText('some will have to meet twice')).toBeVisible();
  await button(page, 'Save').press('Enter');
  await button(page, 'Next round').press('Enter');
  await expect(fixtures(page).getByText(/^Rematch/)).toHaveCount(2);
});

test('Swiss: after a result, a withdrawal and a reload, nobody is missing', async ({ page }) => {
  await create(page, 'Swiss', SIX);
  await enter(page, 'Aino 50-20 Daisuke');
  await changeEntrant(page, 'Eeva', 'Withdraw', 'Results stand');
  await page.reload();
  await expectDue(page, ['Chloé v Felix']);
  await enter(page, 'Chloé 50-20 Felix');
  await button(page, 'Next round').press('Enter');
  await expect(page.getByText('Bye: Felix')).toBeVisible();
  expect((await fixtures(page).locator('bdi').allInnerTexts()).sort()).toEqual(FOUR.split(', '));
});

test('Euchre with rotating partners takes a late arrival, and ranks individuals', async ({
  page,
}) => {
  await create(page, 'Rotating partners', TWELVE.slice(0, 7), { Game: 'Euchre', Rounds: 3 });
  await expect(fixtures(page)).toHaveCount(1);
  await lateEntry(page, 'Hana');
  await openTab(page, 'Play');
  await expect(fixtures(page)).toHaveCount(2);
  const sides = (await playOn(page, { scoresOf: () => [12, 7] })).flat();
  expect([sides.length, distinct(sides.map((side) => side.split(' & ')))]).toEqual([12, 12]);
  await expect(page.getByRole('table', { name: 'Standings' }).getByRole('row')).toHaveCount(9);
});

test('groups lead to a knockout under its own rules, with group-mates apart', async ({ page }) => {
  await create(page, 'Groups and knockout', SIX, { rules: { 'Knockout rules': 'Two sets' } });
  const groupMatches = await playOn(page, { most: 6 });
  await expect(fixtures(page).first().getByRole('spinbutton')).toHaveCount(4);
  const knockout = await playOn(page, { scoresOf: () => [50, 40, 20, 50] });
  expect([knockout.length, distinct([...groupMatches, ...knockout.slice(0, 2)])]).toEqual([3, 8]);
});

test('a late entry takes a bye in a bracket, until there is none left', async ({ page }) => {
  await create(page, 'Single elimination', 'Aino, Ben, Chloé');
  await lateEntry(page, 'Daisuke');
  await lateEntry(page, 'Eeva');
  await expect(alert(page, 'no free place left')).toBeVisible();
  await button(page, 'Cancel').press('Enter');
  await openTab(page, 'Play');
  await expectDue(page, ['Ben v Chloé', 'Aino v Daisuke']);
});

test('a match moves to another round, court and time, but not onto another', async ({ page }) => {
  const move = async (values) => {
    for (const [label, value] of Object.entries(values))
      await page.getByRole('dialog').getByLabel(label).fill(value);
    await button(page, 'Move').press('Enter');
  };
  await create(page, 'Round robin', FOUR, { Courts: 1, 'Call matches to free courts': false });
  await expect(fixtureOf(page, 'Ben')).toContainText('Court 1, when free');
  await moreFor(page, 'Aino', 'Move');
  await move({ Round: '4', Time: '15:30' });
  await moreFor(page, 'Ben', 'Move');
  await move({ Time: '15:30' });
  await expect(alert(page, 'Another match is being played there at that time.')).toBeVisible();
  await move({ Court: '2' });
  await expect(alert(page, 'from 1 to 1')).toBeVisible();
  await page.reload();
  await openTab(page, 'Rounds');
  await expect(page.locator('details').last()).toContainText('Round 4');
  await expect(matchButton(page.locator('details').last(), 'Aino', 'Daisuke')).toContainText(
    '15:30',
  );
});
