import { expectRows, table } from './support/club.ts';
import { button, items } from './support/play.ts';
import { expect, test } from './support/test.ts';
import {
  champion,
  changeEntrant,
  create,
  enter,
  fixtureOf,
  fixtures,
  matchButton,
  openTab,
  playOn,
  typeScores,
  voidWarning,
} from './support/tournaments.ts';

const expectTable = (page, rows) => expectRows(page, 'Standings', rows, 0, 2);

async function settle(page, how) {
  await button(page, 'Settle the tie').press('Enter');
  await button(page.getByRole('dialog'), how).press('Enter');
}

test('a withdrawn side’s results are annulled, and can be made to stand afterwards', async ({
  page,
}) => {
  await create(page, 'Round robin', 'Aino, Ben, Cai, Dan');
  await enter(page, 'Dan 50-20 Aino');
  await changeEntrant(page, 'Dan', 'Withdraw', 'Annul results');
  await enter(page, 'Ben 50-30 Cai, Aino 50-10 Cai, Aino 50-45 Ben');
  await expect(champion(page)).toHaveText('Aino');
  await page.reload();
  await expectTable(page, ['1 Aino', '2 Ben', '3 Cai', '4 Dan Withdrew · results annulled']);

  await openTab(page, 'Entrants');
  await button(page, /^4 Dan /).press('Enter');
  await page.getByRole('radio', { name: /^Results stand/ }).check();
  await button(page, 'Save').press('Enter');
  await openTab(page, 'Play');
  await expect(champion(page)).toHaveText('Ben');
});

test('a tie goes to a play-off, which a correction of the table cancels', async ({ page }) => {
  await create(page, 'Round robin', 'Aino, Ben, Cai');
  await enter(page, 'Ben 50-30 Cai, Cai 50-30 Aino, Aino 50-30 Ben');
  await expect(items(page, 'Ties')).toContainText(['Level for place 1']);
  await settle(page, /^Play-off/);
  await expect(fixtures(page)).toContainText('Play-off for place 1');
  await enter(page, 'Cai 50-1 Ben, Cai 50-2 Aino, Ben 50-3 Aino');
  await expect(champion(page)).toHaveText('Cai');
  await expectTable(page, ['1 Cai by play-off', '2 Ben by play-off', '3 Aino by play-off']);

  await openTab(page, 'Rounds');
  await matchButton(page, 'Aino', 'Ben').first().press('Enter');
  await typeScores(page.getByRole('dialog'), [30, 50]);
  await button(voidWarning(page), 'Change anyway').press('Enter');
  await openTab(page, 'Play');
  await expect(champion(page)).toHaveText('Ben');
});

test('a lot is drawn once, and the table says so', async ({ page }) => {
  await create(page, 'Round robin', 'Aino, Ben, Cai');
  await enter(page, 'Ben 50-30 Cai, Cai 50-30 Aino, Aino 50-30 Ben');
  await settle(page, /^Draw a lot/);
  await expect(table(page, 'Standings').getByText('by lot')).toHaveCount(3);
  const winner = await champion(page).innerText();
  await openTab(page, 'Table');
  await expect(items(page, 'Ties')).toContainText([`Lot for place 1${winner}`]);
  await expect(button(page, 'Settle the tie')).toBeHidden();
});

test('a Swiss latecomer gets half a point a round, and is paired on them', async ({ page }) => {
  await create(page, 'Swiss', 'Aino, Ben, Cai, Dan, Eeva', { Rounds: 4 });
  await playOn(page, { most: 4 });
  await button(page, 'Next round').press('Enter');
  await openTab(page, 'Entrants');
  await button(page, 'Late entry').press('Enter');
  await page.getByRole('textbox', { name: 'Entrants' }).fill('Zed');
  await page.getByRole('radio', { name: '½ point each' }).check();
  await expect(page.getByRole('switch', { name: 'Pair round 3 again' })).toBeChecked();
  await button(page, 'Add').press('Enter');
  await openTab(page, 'Play');
  const row = (name) => table(page, 'Standings').getByRole('row').filter({ hasText: name });
  await expect(row('Zed')).toContainText('+1 for missed rounds');
  const sides = await fixtureOf(page, 'Zed').locator('bdi').allInnerTexts();
  const opponent = sides.find((name) => name !== 'Zed');
  await expect(row(opponent).getByRole('cell', { name: '1', exact: true }).first()).toBeVisible();
});
