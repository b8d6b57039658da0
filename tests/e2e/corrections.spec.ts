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
  startGame,
  status,
  throwAll,
  thrower,
} from './support/play.ts';
import { expect, test } from './support/test.ts';

test('undo and redo reach across a win and a reload', async ({ page }) => {
  await startGame(page);
  await throwAll(page, FIRST_WINS);
  await page.reload();
  await button(dialog(page, 'Aino wins'), 'Undo').click();
  await expect(status(page, 'Undone: Aino +2 → 50')).toBeVisible();
  for (let count = 0; count < 8; count++) await button(page, 'Undo').click();
  await expectScores(page, [0, 0]);
  await expect(button(page, 'Undo')).toBeDisabled();

  await page.reload();
  for (let count = 0; count < 9; count++) await button(page, 'Redo').click();
  await expect(dialog(page, 'Aino wins')).toBeVisible();
  await expect(button(page, 'Redo')).toBeHidden();
});

test('an edit that ends the game sooner strikes out the rest, after asking', async ({ page }) => {
  await startGame(page);
  await throwAll(page, '1 0 0 0 0 0');
  await closeDialog(page, 'Aino wins');
  await changeThrow(page, 'Round 1: Aino', 0);
  const question = dialog(page, 'This crosses out 1 later move');
  await expect(question.getByRole('listitem')).toHaveText(['Ben missed, and is out']);
  await button(question, 'Cancel').click();
  await expectScores(page, [1, 0]);

  await key(page, 0, 'New score').click();
  await button(question, 'Change and cross out').click();
  await expect(page.getByRole('img', { name: 'Round 3: Ben: miss (Crossed out)' })).toBeVisible();
  await closeDialog(page, 'Score sheet');
  await expect(page.getByText('Ben wins')).toBeVisible();

  await button(page, 'Undo').click();
  await expect(page.getByText('Aino wins')).toBeVisible();
  await expectScores(page, [1, 0]);
});

test('an edit that takes the win away says so, and can keep the result', async ({ page }) => {
  await startGame(page);
  await throwAll(page, FIRST_WINS);
  await closeDialog(page, 'Aino wins');
  await changeThrow(page, 'Round 1: Aino', 11);
  const question = dialog(page, 'This undoes the result');
  await expect(question).toContainText('it is no longer “Aino wins”');
  await question.getByRole('button', { name: 'Change and keep the result' }).click();
  await expect.poll(async () => JSON.stringify(await readDatabase(page))).toContain('"kept"');
  await page.reload();
  await expect(items(dialog(page, 'Aino wins'), 'Final places')).toHaveText([/50$/, /4$/]);

  await button(dialog(page, 'Aino wins'), 'Undo').click();
  await closeDialog(page, 'Aino wins');
  await changeThrow(page, 'Round 1: Aino +12', 10);
  await question.getByRole('button', { name: 'Change and reopen the game' }).click();
  await expect(thrower(page)).toContainText('Ben');
});

test('the first throw of a long game can be reached and changed', async ({ page }) => {
  await startGame(page);
  await throwAll(page, `${'1 '.repeat(85)}1`);
  await button(page, 'Sheet').click();
  const sheet = dialog(page, 'Score sheet');
  await expect(sheet.getByRole('rowheader').first()).toHaveText('21');
  await button(sheet, 'Show all 86').click();
  await sheet.getByRole('button', { name: 'Round 1: Aino' }).click();
  await key(page, 3, 'New score').click();
  await expectScores(page, [45, 43]);
});

test('a penalty is removed from the sheet', async ({ page }) => {
  await startGame(page);
  await callFault(page, 'Set to 25');
  await throwAll(page, '4 5');
  await button(page, 'Sheet').click();
  await dialog(page, 'Score sheet').getByRole('button', { name: 'Penalty: Aino' }).click();
  await button(page, 'Remove from the sheet').click();
  await expectScores(page, [4, 5]);
});
