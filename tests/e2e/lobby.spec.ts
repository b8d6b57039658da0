import { readDatabase } from './support/database.ts';
import {
  addPlayers,
  alert,
  button,
  expectScores,
  items,
  key,
  leaveGame,
  nameField,
  playGame,
  pressStart,
  startGame,
} from './support/play.ts';
import { expect, test } from './support/test.ts';

const seats = (page) => items(page, 'Playing order').locator('bdi');

test.beforeEach(({ page }) => page.goto('./'));

test('the first throw is two taps from the first open, besides typing', async ({ page }) => {
  await expect(nameField(page)).toBeFocused();
  await page.keyboard.type('Aino\nBen\n');
  await button(page, 'Start game').tap();
  await key(page, 7).tap();
  await expectScores(page, [7, 0]);
});

test('Start needs two players, and takes in a name that is only typed', async ({ page }) => {
  await expect(button(page, 'Start game')).toBeDisabled();
  await nameField(page).fill('Aino');
  await button(page, 'Add player').click();
  await expect(page.getByText('Add at least two players to start.')).toBeVisible();
  await expect(button(page, 'Start game')).toBeDisabled();
  await nameField(page).fill('Ben');
  await pressStart(page);
  await expect(page.getByTestId('side')).toHaveText([/Aino/, /Ben/]);
});

test('a name that cannot be used gets a message beside the field', async ({ page }) => {
  await addPlayers(page, ['Anna']);
  for (const [typed, message] of [
    ['  ', 'Type a name first.'],
    ['anna ', /^Anna is already playing/],
    ['x'.repeat(41), 'A name can have at most 40 characters.'],
  ]) {
    await addPlayers(page, [typed]);
    await expect(nameField(page)).toHaveAccessibleDescription(message);
    await expect(nameField(page)).toHaveValue(typed);
  }
  const unusual = ['Ánna', '<b>Ben</b>', '🇫🇮'.repeat(40)];
  await addPlayers(page, unusual);
  await expect(seats(page)).toHaveText(['Anna', ...unusual]);
});

test('a twenty-fifth player is refused', async ({ page }) => {
  await addPlayers(
    page,
    Array.from({ length: 25 }, (_, number) => `Player ${number}`),
  );
  await expect(alert(page, 'at most 24 players')).toBeVisible();
  await expect(seats(page)).toHaveCount(24);
});

test('Enter that ends a composition adds nobody', async ({ page }) => {
  await nameField(page).fill('だい');
  await nameField(page).dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  // Safari's way of saying the same.
  await nameField(page).dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await addPlayers(page, ['大輔']);
  await expect(seats(page)).toHaveText(['大輔']);
});

test('players are renamed and removed, and the roster outlasts a reload', async ({ page }) => {
  await addPlayers(page, ['Aino', 'Ben', 'Chloé']);
  await button(page, 'Rename Ben').click();
  const field = page.getByRole('textbox', { name: 'New name for Ben' });
  await field.fill('AINO');
  await field.press('Enter');
  await expect(field).toHaveAccessibleDescription(/^Aino is already playing/);
  await field.fill('Benoît');
  await button(page, 'Save name').click();
  await expect(button(page, 'Rename Benoît')).toBeFocused();

  await button(page, 'Rename Aino').click();
  await page.keyboard.type('xx');
  await page.keyboard.press('Escape');
  await button(page, 'Remove Chloé').click();
  await button(page, 'Remove Aino').press('Enter');
  await button(page, 'Undo').press('Enter');
  await expect.poll(async () => (await readDatabase(page)).index.roster).toHaveLength(2);
  await page.reload();
  await expect(seats(page)).toHaveText(['Aino', 'Benoît']);
});

test('players are reordered by tap, arrow key and drag', async ({ page }) => {
  await addPlayers(page, ['Aino', 'Ben', 'Chloé']);
  await button(page, 'Move Chloé').tap();
  await expect(seats(page)).toHaveText(['Aino', 'Chloé', 'Ben']);

  await button(page, 'Move Aino').press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await expect(seats(page)).toHaveText(['Chloé', 'Ben', 'Aino']);
  await expect(page.getByText('Aino is now number 3')).toBeAttached();

  const top = await button(page, 'Move Chloé').boundingBox();
  await button(page, 'Move Aino').hover();
  await page.mouse.down();
  await page.mouse.move(top.x + top.width / 2, top.y + top.height / 2, { steps: 4 });
  await page.mouse.up();
  await expect(seats(page)).toHaveText(['Aino', 'Chloé', 'Ben']);
  await pressStart(page);
  await expect(page.getByTestId('side')).toHaveText([/Aino/, /Chloé/, /Ben/]);
});

test('Shuffle gives the same players in another order', async ({ page }) => {
  const names = ['Aino', 'Ben', 'Chloé', 'Daisuke'];
  await addPlayers(page, names);
  await page.evaluate(() => {
    Math.random = () => 0.3;
  });
  await button(page, 'Shuffle').click();
  await expect(seats(page)).not.toHaveText(names);
  expect((await seats(page).allTextContents()).sort()).toEqual(names);
});

test('the next game has the same roster, and one tap puts the lowest first', async ({ page }) => {
  await addPlayers(page, ['Aino', 'Ben']);
  await playGame(page);
  await expect(seats(page)).toHaveText(['Aino', 'Ben']);
  await button(page, 'Lowest score first').click();
  await pressStart(page);
  await expect(page.getByTestId('side')).toHaveText([/Ben/, /Aino/]);
  await expectScores(page, [0, 0]);
});

test('the roster is locked during play, and a recent player is back in one tap', async ({
  page,
}) => {
  await startGame(page, ['Aino', 'Ben', 'Chloé']);
  await expect(nameField(page)).toBeHidden();
  await expect(page.getByRole('button', { name: /^(Add|Remove|Rename) / })).toHaveCount(0);

  await leaveGame(page);
  await button(page, 'Remove Aino').click();
  await button(page, 'Add Aino').click();
  await expect(seats(page)).toHaveText(['Ben', 'Chloé', 'Aino']);
});

test('text and focus are kept when the keyboard shrinks the viewport', async ({ page }) => {
  await addPlayers(page, ['Aino']);
  await page.keyboard.type('Be');
  await page.setViewportSize({ width: 390, height: 300 });
  await expect(nameField(page)).toBeFocused();
  await page.keyboard.type('n');
  await expect(nameField(page)).toHaveValue('Ben');
  await expect(nameField(page)).toBeInViewport({ ratio: 1 });
});
