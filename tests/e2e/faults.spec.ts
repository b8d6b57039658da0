import {
  button,
  callFault,
  closeDialog,
  dialog,
  expectScores,
  FIRST_WINS,
  items,
  startGame,
  status,
  TWELVE,
  throwAll,
  thrower,
  visit,
} from './support/play.ts';
import { expect, test } from './support/test.ts';

/** Aino is on 40 and Ben on 41, with Aino to throw. */
const BOTH_HIGH = '12 12 12 12 12 12 4 5';

const missesOf = (page, side) => page.getByTestId('side').nth(side).getByRole('img');

test('a foot fault is a miss, and from 37 falls to 25', async ({ page }) => {
  await startGame(page);
  await throwAll(page, `${BOTH_HIGH} 1`);
  await callFault(page, /^Foot fault: Ben, 41 → 25/);
  await expectScores(page, [41, 25]);
  await expect(missesOf(page, 1)).toHaveAccessibleName('1 miss in a row');
  await expect(thrower(page)).toContainText('Aino');
  await expect(status(page, 'Foot fault: Ben, 41 → 25')).toBeVisible();
});

test('a throw out of turn is void, is no miss, and leaves the turn', async ({ page }) => {
  await startGame(page);
  await throwAll(page, BOTH_HIGH);
  await callFault(page, 'Out of turn: Ben, 41 → 25');
  await expectScores(page, [40, 25]);
  await expect(missesOf(page, 1)).toHaveAccessibleName('0 misses in a row');
  await expect(thrower(page)).toContainText('Aino');
});

test('in a crowd the offender is picked from a list', async ({ page }) => {
  await startGame(page, TWELVE.slice(0, 6));
  await button(page, 'Fault').click();
  await page.getByLabel('Who threw out of turn').selectOption('Eeva');
  await page.getByRole('button', { name: 'Out of turn: Eeva' }).click();
  await expect(status(page, 'Out of turn: Eeva, stays on 0')).toBeVisible();
});

test('a penalty below 25 sets the score or keeps it, and uses no turn', async ({ page }) => {
  await startGame(page);
  await throwAll(page, '3 4');
  await callFault(page, 'Penalty: Aino, stays on 3 Keep the score');
  await expectScores(page, [3, 4]);
  await callFault(page, 'Penalty: Aino, 3 → 25 Set to 25');
  await expectScores(page, [25, 4]);
  await expect(thrower(page)).toContainText('Aino');
  await button(page, 'Fault').click();
  await expect(page.getByRole('button', { name: /^Penalty/ })).toHaveCount(1);
});

test('a late call turns the last throw into a fault, even a winning one', async ({ page }) => {
  await startGame(page);
  await throwAll(page, FIRST_WINS);
  await closeDialog(page, 'Aino wins');
  await callFault(page, 'Last throw was a foot fault: Aino, 48 → 25');
  await expectScores(page, [25, 4]);
  await expect(thrower(page)).toContainText('Ben');
});

test('every fault shows in the game and in History', async ({ page }) => {
  await startGame(page);
  await throwAll(page, BOTH_HIGH);
  await button(page, 'Fault').click();
  await page.getByLabel('Who gets the penalty').selectOption('Ben');
  // Digits and Enter in this field are not a throw.
  await page.getByLabel('Reason (optional)').pressSequentially('Moved pin 7\n');
  await page.getByRole('button', { name: /^Penalty: Ben/ }).click();
  await callFault(page, 'Out of turn: Ben');
  await callFault(page, /^Foot fault/);
  await expect(items(page, 'Throws')).toContainText([/Aino.*Fault/, /Ben.*Fault/, /Ben.*Penalty/]);

  await throwAll(page, '1 0 1 0');
  await button(dialog(page, 'Ben wins'), 'New game').click();
  await visit(page, 'History');
  await expect(items(page, 'Faults, penalties and eliminations')).toHaveText([
    'Penalty: Ben, 41 → 25 (Moved pin 7)',
    'Out of turn: Ben, stays on 25',
    'Foot fault: Aino, 40 → 25',
    'Aino missed, and is out',
  ]);
});
