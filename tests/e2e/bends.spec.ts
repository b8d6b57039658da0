import {
  button,
  dialog,
  expectScores,
  startGame,
  status,
  throwAll,
  thrower,
} from './support/play.ts';
import { fromMore, sides } from './support/setup.ts';
import { expect, test } from './support/test.ts';

const THREE = ['Aino', 'Ben', 'Chloé'];

test('a turn is skipped and a player retires, and both can be undone', async ({ page }) => {
  await startGame(page, THREE);
  await fromMore(page, 'Skip a turn: Aino');
  await expect(status(page, 'Aino skipped a turn')).toBeVisible();
  await button(page, 'More').click();
  await page.getByLabel('Retire a player').selectOption('Ben');
  await page.getByRole('button', { name: 'Retire Ben' }).click();
  await expect(sides(page).nth(1)).toContainText('Retired');
  await expect(thrower(page)).toContainText('Chloé');
  await button(page, 'Undo').click();
  await button(page, 'Undo').click();
  await expect(thrower(page)).toContainText('Aino');
});

test('a third miss can be forgiven, also from the winner card', async ({ page }) => {
  await startGame(page, THREE);
  await throwAll(page, '0 0 1 0 0 1 0');
  await button(page, 'Let Aino stay in').click();
  await expect(sides(page).first()).not.toContainText('Out');
  await throwAll(page, '0 1 0 1 0 1 0');
  await button(dialog(page, 'Chloé wins'), 'Let Aino stay in').click();
  await expect(thrower(page)).toContainText('Chloé');
});

test('finishing now gives the game to the highest score, unrated', async ({ page }) => {
  await startGame(page, THREE);
  await throwAll(page, '5 9 7');
  await fromMore(page, 'Finish now Ben wins');
  await expect(dialog(page, 'Ben wins')).toContainText('Unrated');
  await button(dialog(page, 'Ben wins'), 'Undo').click();
  await throwAll(page, '1');
  await expectScores(page, [6, 9, 7]);
});
