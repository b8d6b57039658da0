import { readDatabase, seedDatabase, withPrefix, writeRecords } from './support/database.ts';
import { downloadFrom, restore } from './support/files.ts';
import {
  addPlayers,
  alert,
  button,
  dialog,
  expectScores,
  items,
  key,
  link,
  nameField,
  pressStart,
  status,
  throwAll,
  visit,
} from './support/play.ts';
import {
  expectAttempts,
  expectScore,
  pickThrower,
  savedPractice,
  startDrill,
} from './support/practice.ts';
import { expect, test } from './support/test.ts';

const FIVE = '12 12 12 12 2';
const rows = (page, name) => page.getByRole('table', { name }).locator('tbody tr');
const fewest = (page) => button(page, 'Fewest throws to 50');

async function openAsAino(page) {
  await seedDatabase(page, savedPractice());
  await page.goto('practice');
  await pickThrower(page, 'Aino');
}

test('fewest throws to 50 from the first screen, and then against its ghost', async ({ page }) => {
  await page.addInitScript(() => {
    window.felt = [];
    navigator.vibrate = (pattern) => window.felt.push(pattern.length);
    navigator.wakeLock.request = async () => {
      window.isAwake = true;
      return { release: async () => Object.assign(window, { isAwake: false }) };
    };
  });
  await page.goto('./');
  await link(page, 'Practise alone').click();
  await startDrill(page);
  const place = await key(page, 12).boundingBox();
  // Two clicks in one task are a double tap, however slow the machine.
  await key(page, 12).evaluate((pin) => [pin.click(), pin.click()]);
  await expectScore(page, 12);
  await throwAll(page, '12 12 12 13');
  await expect(alert(page, 'from 0 to 12')).toBeVisible();
  await expect(key(page, 2)).toHaveAccessibleName('2, finishes');
  await key(page, 3).click();
  await expect(status(page, 'Back to 25!')).toBeVisible();
  expect(await key(page, 12).boundingBox()).toEqual(place);
  await button(page, 'Undo').click();
  await throwAll(page, '0 2');
  await expect(dialog(page, '50 in 6 throws')).toContainText('Your first personal best');
  expect(await page.evaluate('[felt.join(""), isAwake]')).toEqual(['11113115', true]);

  await link(page, 'All drills').click();
  await expect.poll(() => page.evaluate('isAwake')).toBe(false);
  await startDrill(page, 'Beat your ghost');
  await throwAll(page, '1 1');
  await expect(page.getByTestId('ghost-score')).toHaveText('24');
  await throwAll(page, '1 1 1 1');
  await button(dialog(page, 'The ghost wins'), 'Again').click();
  await expectScore(page, 0);
  await throwAll(page, FIVE);
  const won = dialog(page, 'You beat your ghost');
  await expect(won).toContainText('New personal best!');
  await button(won, 'Undo').click();
  await expectScore(page, 48);
});

test('one pin and 1 to 12 give hit rates, each with its throws', async ({ page }) => {
  await page.goto('practice');
  await button(page, 'One pin').click();
  await page.getByRole('group', { name: 'Pin' }).getByLabel('2', { exact: true }).check();
  await page.getByRole('group', { name: 'Distance' }).getByLabel('6').check();
  await startDrill(page, 'Start');
  await button(page, 'Hit').click();
  await key(page, 0).click();
  await throwAll(page, '2 2 2 2 2 0 0 2');
  await link(dialog(page, '7 hits of 10'), 'All drills').click();
  await expect(rows(page, 'Hit rate by distance')).toHaveText([/6\sm70%10/]);

  await startDrill(page, '1 to 12 in order');
  await throwAll(page, '0 1 2 3 4 5 6 7 8 9 10 11');
  await button(page, 'Hit').click();
  await link(dialog(page, '1 to 12 in 13 throws'), 'All drills').click();
  await expect(rows(page, 'Hit rate by pin').nth(0)).toHaveText('1too few throws2');
  await expect(rows(page, 'Hit rate by pin').nth(1)).toHaveText('273%11');
});

test('finishing starts on a random score, or on the one that a link names', async ({ page }) => {
  await seedDatabase(page, savedPractice());
  await page.goto('practice');
  await button(page, 'Finishing').click();
  await expect(page.getByTestId('score')).toHaveText(/^(3[89]|4\d)$/);
  const drawn = await page.getByTestId('score').textContent();
  await page.reload();
  await expectScore(page, drawn);

  await page.goto('practice?drill=finishing&need=7&player=stranger');
  await button(dialog(page, 'Who is practising?'), 'Close').press('Enter');
  await expect(page).toHaveURL(/practice$/);
  await page.goto('practice?drill=finishing&need=7&player=stranger');
  await button(dialog(page, 'Who is practising?'), /^No name/).press('Enter');
  await expectScore(page, 43);
  await expect(button(page, 'Player: No name')).toBeVisible();
  await page.goto('practice?drill=finishing&need=9&player=aino');
  await expectScore(page, 41);
  await key(page, 9).click();
  const result = dialog(page, 'Finished on 9 in 1 throw');
  await expect(result).toContainText('2 first-throw finishes in a row');
  await button(result, 'Again').click();
  await expectScore(page, 41);

  await page.goto('practice?drill=finishing&need=13');
  await expect(alert(page, 'names no drill')).toBeVisible();
  await expect(fewest(page)).toBeVisible();
});

test('a wrong attempt is deleted or moved, and the best follows', async ({ page }) => {
  await openAsAino(page);
  await link(page, 'Progress: Fewest throws to 50').click();
  await button(page, 'Delete: 50 in 6 throws').click();
  await expect(page.getByText('Best: 9 throws')).toBeVisible();
  await button(status(page, 'was deleted'), 'Undo').click();
  await expect(page.getByText('Best: 6 throws')).toBeVisible();

  await button(page, 'Change player: 50 in 6 throws').click();
  await nameField(page).fill('Ben');
  await button(page, 'Choose').click();
  await expect(items(page, 'Attempts')).toHaveText([/50 in 9 throws/]);
  await pickThrower(page, 'Ben');
  await page.reload();
  await expect(items(page, 'Attempts')).toHaveText([/50 in 6 throws/]);
});

test('practice follows a rename and a merge', async ({ page }) => {
  await openAsAino(page);
  const aino = savedPractice()['player:aino'];
  const event = (id, position, change) => ({ id, position, at: 0, ...change });
  const other = [
    event('a', 0, { type: 'created', name: 'A' }),
    event('b', 1, { type: 'renamed', name: 'Aino V' }),
  ];
  await writeRecords(page, {
    'player:aino': {
      ...aino,
      events: [...aino.events, event('c', 1, { type: 'merged', into: 'v' })],
    },
    'player:v': { format: 2, id: 'v', events: other },
  });
  await page.reload();
  await expect(button(page, 'Player: Aino V')).toBeVisible();
  await expect(fewest(page)).toHaveAccessibleDescription(/Best: 6 throws/);
});

test('a name from the lobby claims earlier practice, and stays one player', async ({ page }) => {
  await page.goto('./');
  await addPlayers(page, ['Aino', 'Ben']);
  await link(page, 'Practise alone').click();
  await startDrill(page);
  await throwAll(page, FIVE);
  await link(page, 'All drills').click();
  await pickThrower(page, 'Ben');
  await expect(fewest(page)).not.toHaveAccessibleDescription(/Best/);
  await button(page, 'That was me').click();
  await expect(fewest(page)).toHaveAccessibleDescription(/Best: 5 throws/);

  await visit(page, 'Play');
  await pressStart(page);
  await expectScores(page, [0, 0]);
  const count = async (kind) => Object.keys(withPrefix(await readDatabase(page), kind)).length;
  await expect.poll(() => count('match:')).toBe(1);
  expect(await count('player:')).toBe(2);
});

test('erased practice comes back from a backup, once', async ({ page }) => {
  await openAsAino(page);
  await visit(page, 'Settings');
  const { text } = await downloadFrom(button(page, 'Save a backup'));
  await page.goBack();
  await button(page, 'Erase all practice').click();
  await button(page, 'Erase').click();
  await expect(fewest(page)).not.toHaveAccessibleDescription(/Best/);
  await expectAttempts(page, []);

  await visit(page, 'Settings');
  await restore(page, text);
  await expect(status(page, 'Restored')).toContainText('9 new practice attempts.');
  await restore(page, text);
  await expect(status(page, 'Restored')).toHaveText('Restored: 0 new games.');
  await page.goBack();
  await expect(fewest(page)).toHaveAccessibleDescription(/Best: 6 throws/);
});
