import { readFile } from 'node:fs/promises';
import { expectRows, field, openClub, table } from './support/club.ts';
import { alert, button, dialog, FIRST_WINS, link, throwAll, thrower } from './support/play.ts';
import { cardImage } from './support/sharing.ts';
import { expect, test } from './support/test.ts';
import { champion, create, fixtures, fromMenu, typeScores } from './support/tournaments.ts';

const tick = (scope, name) => scope.getByRole('checkbox', { name, exact: true });
const drawn = (page) => fixtures(page).locator('bdi').allInnerTexts();

test('a club night is drawn round by round from those who are there', async ({ page }) => {
  await openClub(page, ['A 50, B 20', 'C 50, D 30', 'E 50, F 1'], { address: 'club/night' });
  await button(page, 'Draw round 1').press('Enter');
  await expect(alert(page, 'at least 4 players')).toBeVisible();
  await button(page, 'Everybody').press('Enter');
  await tick(page, 'E').uncheck();
  await tick(page, 'F').uncheck();
  await button(page, 'Draw round 1').press('Enter');
  await expect(fixtures(page)).toHaveCount(1);
  // A and C won before, so the balance parts them.
  const first = await drawn(page);
  expect(first.filter((side) => /[AC]/.test(side))).toHaveLength(2);

  await button(page, 'Draw again').press('Enter');
  await button(dialog(page, 'Draw round 1 again?'), 'Cancel').press('Enter');
  expect(await drawn(page)).toEqual(first);
  await button(page, 'Score live').press('Enter');
  await expect(thrower(page)).toBeVisible();
  await throwAll(page, FIRST_WINS);
  await link(page, /^Back to .?Club night/).press('Enter');
  await expect(button(page, 'Next round')).toBeVisible();

  await page.goto('club/night');
  await button(page, /^Who is here/).press('Enter');
  const who = dialog(page, 'Who is here?');
  await tick(who, 'A').uncheck();
  await tick(who, 'Add as a guest').check();
  await field(who, 'Somebody new').fill('Gus');
  await button(who, 'Save').press('Enter');
  await expect(who).toBeHidden();
  await button(page, 'Next round').press('Enter');
  await expect(fixtures(page)).toContainText('Gus');
  expect((await drawn(page)).join()).not.toContain('A');
  await typeScores(fixtures(page), [50, 30]);
  await expect(button(page, 'Next round')).toBeVisible();

  await button(page, 'End the night').press('Enter');
  await button(dialog(page, 'End the night?'), 'End the night').press('Enter');
  await expect(champion(page)).toBeVisible();
  await expect(table(page, 'Standings').locator('tbody tr')).toHaveCount(5);
  await button(page, 'Share the night').press('Enter');
  await expect(cardImage(page)).toBeVisible();
  await page.goto('club/players');
  await expectRows(page, 'Players', ['A 2', 'B 3', 'C 3', 'D 3', 'E 1', 'F 1'], 1, 3);
});

test('a progressive has named tables, counts loners, and prints and exports', async ({ page }) => {
  await page.addInitScript(() => {
    window.print = () => dispatchEvent(new Event('beforeprint'));
  });
  await create(page, 'Rotating partners', 'Aino, Ben, Cai, Dan', { Game: 'Euchre', Rounds: 1 });
  await fromMenu(page, 'Settings');
  await page.getByRole('switch', { name: 'Progressive' }).check();
  await button(page.getByRole('dialog'), 'Save').press('Enter');
  await expect(fixtures(page)).toContainText('Clubs');

  await fromMenu(page, 'Print');
  await button(page, /^Tally cards/).press('Enter');
  await expect(page.locator('.tally-card')).toHaveCount(4);
  await button(page.getByRole('dialog'), 'Close').press('Enter');

  const [, second] = (await drawn(page))[0].split(' & ');
  await page.getByText('Loners: 0').press('Enter');
  await button(page, new RegExp(`^More loners: .?${second}`, 'i')).press('Enter');
  await typeScores(fixtures(page), [9, 6]);
  await expect(champion(page)).toHaveText(second);

  const download = page.waitForEvent('download');
  await fromMenu(page, 'Export the results');
  const csv = await readFile(await (await download).path(), 'utf8');
  expect(csv).toMatch(new RegExp(`Open,1,Clubs,\\w+,\\w+,${second},\\w+,9,6,Odds,`));
});
