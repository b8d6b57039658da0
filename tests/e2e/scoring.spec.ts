import {
  alert,
  button,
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

// The main screen is also played with the animations that most people see.
test.use({ reducedMotion: 'no-preference' });

const THREE = ['Aino', 'Ben', 'Chloé'];
const confirm = (page) => page.getByRole('button', { name: /^Confirm/ });

test('one tap is one throw, and the screen tells the whole state', async ({ page }) => {
  await startGame(page, THREE);
  await expectScores(page, [0, 0, 0]);
  await key(page, 12).tap();
  await expect(status(page, 'Aino +12 → 12')).toContainText('Ben to throw');
  await key(page, 0).tap();

  await expectScores(page, [12, 0, 0]);
  const sides = page.getByTestId('side');
  await expect(sides).toHaveText([/needs 38/, /needs 50/, /needs 50/]);
  await expect(sides.nth(1).getByRole('img', { name: '1 miss in a row' })).toBeVisible();
  await expect(thrower(page)).toContainText('Chloé');
  await expect(page.getByText('Next Aino')).toBeVisible();
  await expect(status(page, 'Ben missed')).toBeVisible();
});

test('keys say what they would do, and going over falls to 25', async ({ page }) => {
  await startGame(page);
  await throwAll(page, '12 1 12 1 12 1 9 1');
  await expect(key(page, 4)).toHaveAccessibleName('4');
  await expect(key(page, 5)).toHaveText('5 wins');
  await expect(key(page, 6)).toHaveAccessibleName('6, back to 25');
  await key(page, 6).click();
  await expectScores(page, [25, 4]);
  await expect(status(page, 'Aino +6, too many: back to 25')).toBeVisible();
});

test('Miss warns before the third miss, which puts the thrower out', async ({ page }) => {
  await startGame(page, THREE);
  await throwAll(page, '0 5 5');
  await expect(key(page, 0)).toHaveAccessibleName('Miss');
  await throwAll(page, '0 5 5');
  await expect(key(page, 0)).toHaveAccessibleName('Miss, goes out');
  await key(page, 0).click();
  await expect(page.getByTestId('side').first()).toContainText('Out');
  await expect(status(page, 'Aino missed, and is out')).toBeVisible();
  await throwAll(page, '1 1');
  await expect(thrower(page)).toContainText('Ben');
});

test('one pin scores its number, several their count, and none is a miss', async ({ page }) => {
  await startGame(page);
  await button(page, 'Pins').click();
  await button(page, 'Pin 11').click();
  await expect(confirm(page)).toHaveText('+11 → 11');
  await confirm(page).press('Enter');

  for (const pin of [7, 9, 8, 12, 9]) await button(page, `Pin ${pin}`).press('Enter');
  await expect(page.getByRole('button', { name: /^Pin /, pressed: true })).toHaveCount(3);
  await expect(confirm(page)).toHaveText('+3 → 3');
  await confirm(page).press('Enter');
  await expectScores(page, [11, 3]);

  await page.reload();
  await expect(confirm(page)).toHaveText('Miss');
  await confirm(page).click();
  await expect(status(page, 'Aino missed')).toBeVisible();
});

test('the pins stand in formation, nearest row at the bottom', async ({ page }) => {
  await startGame(page);
  await button(page, 'Pins').click();
  const rows = await page.getByRole('button', { name: /^Pin / }).evaluateAll((pins) => {
    const box = (pin) => pin.getBoundingClientRect();
    pins.sort((a, b) => box(b).y - box(a).y || box(a).x - box(b).x);
    return [...Map.groupBy(pins, (pin) => box(pin).y).values()].map((row) =>
      row.map((pin) => pin.textContent).join(' '),
    );
  });
  expect(rows).toEqual(['1 2', '3 10 4', '5 11 12 6', '7 9 8']);
});

test('a keyboard enters, corrects, undoes and redoes', async ({ page }) => {
  await startGame(page);
  await key(page, 3).click();
  await page.keyboard.type('19');
  await page.keyboard.press('Backspace');
  await expect(page.getByText('1 · press Enter')).toBeVisible();
  await page.keyboard.type('1\n');
  await expectScores(page, [3, 11]);

  await throwAll(page, '13');
  await expect(alert(page, 'A throw scores from 0 to 12.')).toBeVisible();
  await page.keyboard.press('Control+z');
  await expectScores(page, [3, 0]);
  await page.keyboard.press('Meta+z');
  await expectScores(page, [0, 0]);
  await page.keyboard.press('Control+Shift+z');
  await page.keyboard.press('Control+y');
  await expectScores(page, [3, 11]);
});

test('a typed digit does not outlast a tap, and Ctrl+Z does nothing behind a dialog', async ({
  page,
}) => {
  await startGame(page);
  await page.keyboard.type('1');
  await key(page, 5).click();
  await throwAll(page, '2');
  await page.keyboard.type('1');
  await button(page, 'Fault').click();
  await page.keyboard.press('Control+z');
  await page.keyboard.press('Escape');
  await expect(dialog(page, 'Fault')).toBeHidden();
  await throwAll(page, '2');
  await expectScores(page, [7, 2]);
});

test('the winner card gives the places, and entry stays locked behind it', async ({ page }) => {
  await startGame(page, THREE);
  await throwAll(page, '12 0 3 12 0 3 12 0 3 12 3 2');
  await expect(items(dialog(page, 'Aino wins'), 'Final places')).toHaveText([
    /^1\..*Aino.*50$/,
    /^2\..*Chloé.*12$/,
    /^3\..*Ben.*Out.*0$/,
  ]);
  await closeDialog(page, 'Aino wins');
  await expect(page.getByRole('group', { name: 'Throw' }).locator(':enabled')).toHaveCount(0);
  await throwAll(page, '5');
  await expectScores(page, [50, 0, 12]);
});

test('the winner card closes to reach the sheet, and opens again', async ({ page }) => {
  await startGame(page);
  await throwAll(page, FIRST_WINS);
  await closeDialog(page, 'Aino wins');
  await button(page, 'Sheet').click();
  await expect(dialog(page, 'Score sheet').getByRole('rowheader')).toHaveText([...'12345']);
  await closeDialog(page, 'Score sheet');
  await button(page, 'Result').click();
  await expect(dialog(page, 'Aino wins')).toBeVisible();
});
