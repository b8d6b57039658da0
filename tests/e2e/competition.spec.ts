import { readDatabase } from './support/database.ts';
import {
  button,
  callFault,
  changeThrow,
  closeDialog,
  dialog,
  expectScores,
  FIRST_WINS,
  items,
  key,
  link,
  results,
  startGame,
  status,
  throwAll,
  thrower,
  visit,
} from './support/play.ts';
import { expectMatchScore, fromMore, nextSet, sides, startTeams } from './support/setup.ts';
import { copyFromShare, otherPhone } from './support/sharing.ts';
import { expect, test } from './support/test.ts';

const PAIR = ['Aino', 'Ben'];
const BEST_OF_3 = './?rules=competition';
const TWO_SETS = './?rules=two-sets';

test('a set that is won, undone and won again counts once, and Ben starts set two', async ({
  page,
}) => {
  await startGame(page, PAIR, BEST_OF_3);
  await throwAll(page, FIRST_WINS);
  await button(dialog(page, 'Set 1 goes to Aino'), 'Undo').click();
  await expect(key(page, 2)).toHaveAccessibleName('2, wins set');
  await throwAll(page, '2');
  await page.reload();
  await nextSet(page);
  await expect(sides(page)).toHaveText([/Ben/, /Aino/]);
  await expect(thrower(page)).toContainText('Ben');
  await expectMatchScore(page, [0, 1], [4, 50]);
});

test('two sets on points credit 50 and 0, in the result, History, a link and its replay', async ({
  page,
  browser,
}) => {
  await startGame(page, PAIR, TWO_SETS);
  await throwAll(page, '5 9 5 0 5 0 5 0');
  await nextSet(page);
  await throwAll(page, '12 12 12 12 8 12 0 12 1 2');
  const places = [/Aino 50 \+ 50 .*100$/, /Ben 0 \+ 33 +33/];
  await expect(items(dialog(page, 'Aino wins'), 'Final places')).toHaveText(places);
  await button(page, 'New game').click();
  await visit(page, 'History');
  await expect(items(results(page), 'Final places')).toHaveText(places);

  await button(page, 'Share').first().click();
  expect(await copyFromShare(page, 'Copy text')).toContain('100 (50 + 50)');
  const friend = await otherPhone(browser, await copyFromShare(page));
  await expect(items(friend, 'Final places')).toHaveText(places);
  await friend.getByRole('link', { name: /Replay/ }).click();
  await friend.getByRole('button', { name: 'Set 2 starts' }).click();
  await expectMatchScore(friend, [0, 1], [0, 50]);
});

test('the referee calls time, the round is finished, and the total decides', async ({ page }) => {
  await startGame(page, PAIR, TWO_SETS);
  await throwAll(page, '12 9 12 9 12 9 12 9 2');
  await nextSet(page);
  await throwAll(page, '12 12 12 12 12 12 12 6 1');
  await fromMore(page, 'Time is up');
  await expect(page.getByText('Last round')).toBeVisible();
  await throwAll(page, '1');
  await expect(items(dialog(page, 'Aino wins'), 'Final places')).toHaveText([/93$/, /85$/]);
});

test('an edit that reopens set one warns first, and Undo brings the later set back', async ({
  page,
}) => {
  await startGame(page, PAIR, BEST_OF_3);
  await throwAll(page, FIRST_WINS);
  await nextSet(page);
  await throwAll(page, '5 6');
  await changeThrow(page, 'Round 1: Aino +12', 11);
  await expect(dialog(page, 'This crosses out 3 later moves')).toContainText(
    'Set 1 will be unfinished again',
  );
  await button(page, 'Change and cross out').click();
  await closeDialog(page, 'Score sheet');
  await expectScores(page, [49, 4]);
  await expectMatchScore(page, [0, 0], [49, 4]);
  await button(page, 'Undo').click();
  await expectMatchScore(page, [0, 1], [9, 56]);
});

test('the throw that won a set can still be called a foot fault', async ({ page }) => {
  await startGame(page, PAIR, BEST_OF_3);
  await throwAll(page, FIRST_WINS);
  await closeDialog(page, 'Set 1 goes to Aino');
  await expect(button(page, 'Next set')).toBeVisible();
  await callFault(page, 'Last throw was a foot fault: Aino, 48 → 25');
  await expectScores(page, [25, 4]);
});

test('a team’s order changes between sets', async ({ page }) => {
  await startTeams(page, BEST_OF_3);
  await throwAll(page, FIRST_WINS);
  await button(page, '2 Daisuke').click();
  await expect.poll(async () => JSON.stringify(await readDatabase(page))).toContain('reordered');
  await page.reload();
  await nextSet(page);
  await expect(page.getByText('Daisuke to throw', { exact: true })).toBeVisible();
});

test('wrong team-mate, time fault, wrong side and forfeit', async ({ page }) => {
  await startTeams(page, BEST_OF_3);
  await throwAll(page, '12 1 12 1 12 1 4 1');
  await callFault(page, 'Wrong team-mate: Aino, 40 → 25');
  await callFault(page, 'Time fault: Ben, stays on 4');
  await callFault(page, 'Wrong team: Ben & Daisuke');
  await expect(sides(page).last()).toContainText('Skips');
  await throwAll(page, '3');
  await expect(status(page, 'Chloé +3 → 28. Ben & Daisuke lost a throw')).toBeVisible();
  await expect(sides(page).last().getByRole('img', { name: '2 misses in a row' })).toBeVisible();
  await button(page, 'Sheet').click();
  await expect(
    page.getByRole('img', { name: 'Round 6: Ben & Daisuke lost a throw' }),
  ).toBeVisible();
  await closeDialog(page, 'Score sheet');
  await callFault(page, 'Forfeit: Aino & Chloé');
  await expect(items(dialog(page, 'Ben & Daisuke win'), 'Final places').last()).toContainText(
    'Forfeit',
  );
});

test('a tie goes to Mölkkout, with its own pins and order', async ({ page }) => {
  await startGame(page, PAIR, TWO_SETS);
  await throwAll(page, FIRST_WINS);
  await nextSet(page);
  await throwAll(page, FIRST_WINS);
  await nextSet(page, 'Start Mölkkout');
  await expect(
    page.getByRole('img', { name: /Throws to come: Aino, Ben, Ben,? and Aino/ }),
  ).toBeVisible();
  await expect(key(page, 7)).toBeDisabled();
  await throwAll(page, '7');
  await expect(page.getByRole('alert')).toContainText('Mölkkout has five pins');
  await throwAll(page, '6 12 0');
  await button(page, 'Pins').click();
  await expect(page.getByRole('button', { name: /^Pin \d/ })).toHaveText([
    '6',
    '4',
    '12',
    '10',
    '8',
  ]);
  await button(page, 'Pin 10').click();
  await page.getByRole('button', { name: 'Confirm: +10 → 16, wins' }).click();
  await expect(items(dialog(page, 'Aino wins'), 'Final places').first()).toContainText(
    'Mölkkout 16',
  );
  await link(page, 'Replay').click();
  await expect(page.getByRole('img', { name: 'Fallen pins: 10' })).toBeVisible();
});

test('Mölkkout is played on its own', async ({ page }) => {
  await startGame(page, PAIR, './?rules=molkkout');
  await throwAll(page, '6 12 4 8');
  await expect(items(dialog(page, 'Ben wins'), 'Final places')).toHaveText([/16$/, /14$/]);
});
