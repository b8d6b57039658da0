import {
  expectRatings,
  field,
  manage,
  openClub,
  openTab,
  profileOf,
  recordResult,
  resultRows,
  saveResult,
  setPin,
  typePin,
} from './support/club.ts';
import { readDatabase } from './support/database.ts';
import { downloadFrom } from './support/files.ts';
import { openSaved, SAVED, SUNDAY_NOON } from './support/fixtures.ts';
import {
  alert,
  button,
  dialog,
  expectResults,
  expectScores,
  heading,
  results,
  startGame,
  status,
  throwAll,
  visit,
  visitSettings,
} from './support/play.ts';
import { expect, test } from './support/test.ts';

const pinPrompt = (page) => dialog(page, 'Organiser PIN');
const toggle = (page, name) => page.getByRole('switch', { name, exact: true });

test('the club’s name, Elo start, K and partnership tracking take effect', async ({ page }) => {
  await openClub(page, ['A+B 50, C+D 20'], { address: 'settings/club' });
  await field(page, 'Club name').fill('Harbour');
  await field(page, 'Starting rating').fill('1500');
  await field(page, 'Biggest change (K)').fill('0');
  await button(page, 'Save club settings').click();
  await expect(
    alert(page, 'Biggest change (K) has to be a whole number from 1 to 200'),
  ).toBeVisible();
  await field(page, 'Biggest change (K)').fill('20');
  await button(page, 'Save club settings').click();
  await toggle(page, 'Track partnerships').uncheck();

  await visit(page, 'Club');
  await expect(heading(page, 'Harbour')).toBeVisible();
  await button(page, 'Name').click();
  await expectRatings(page, ['A 1510', 'B 1510', 'C 1490', 'D 1490']);
  await openTab(page, 'Activity');
  await expect(page.getByText('Biggest rating change (K) set to 20')).toBeVisible();
  await page.goto(profileOf('A'));
  await expect(heading(page, 'Head-to-head')).toBeVisible();
  await expect(heading(page, 'Partners')).toBeHidden();
});

test('the PIN is stored hashed, says what it is, and guards the settings', async ({ page }) => {
  await setPin(page, '24681357');
  await expect(
    page.getByText(/only prevents accidents.*Anybody who has the phone can remove it/),
  ).toBeVisible();
  const stored = [await readDatabase(page), await page.evaluate(() => ({ ...localStorage }))];
  expect(stored[1]['fifty:pin']).toMatch(/^[0-9a-f]{32}:[0-9a-f]{64}$/);
  expect(JSON.stringify(stored)).not.toContain('24681357');

  await page.goto('settings/device');
  await toggle(page, 'Keep club records').press('Space');
  await field(pinPrompt(page), 'PIN').fill('0000');
  await page.keyboard.press('Enter');
  await expect(alert(page, 'Wrong PIN')).toBeVisible();
  await button(pinPrompt(page), 'Cancel').press('Enter');
  await expect(toggle(page, 'Keep club records')).toBeChecked();

  await page.goto('settings/club');
  await field(page, 'Biggest change (K)').fill('20');
  await field(page, 'Biggest change (K)').press('Enter');
  await typePin(page, '24681357');
  await expect(alert(page, 'Club settings saved')).toBeVisible();

  await visitSettings(page, 'Organiser PIN');
  await button(page, 'Remove PIN').press('Enter');
  await button(page, 'Forgot the PIN?').press('Enter');
  await page.getByLabel('Type “reset”').fill('Reset');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Set a PIN')).toBeVisible();
});

test('renames, merges and deletions of players ask for the PIN', async ({ page }) => {
  await openClub(page, ['A 50, B 20', 'C 50, D 30']);
  await setPin(page);
  await page.goto('club/players');
  await manage(page, 'A', 'Rename');
  await field(dialog(page, 'Rename A'), 'Name').fill('Aino');
  await page.keyboard.press('Enter');
  await typePin(page);
  await manage(page, 'C', 'Merge');
  await field(page, 'Into').selectOption('Aino');
  await button(page, 'Merge').press('Enter');
  await typePin(page);
  await manage(page, 'D', 'Delete');
  await button(page, 'Delete').press('Enter');
  await typePin(page);
  await openTab(page, 'Rankings');
  await expectRatings(page, ['Aino 1031', 'B 984']);
});

test('a result is free to edit for five minutes, and then asks for the PIN', async ({ page }) => {
  await page.clock.setFixedTime(SUNDAY_NOON);
  await setPin(page);
  await recordResult(page, 'A 50, B 20');
  const editAfter = async (seconds, score) => {
    await page.clock.setFixedTime(+SUNDAY_NOON + 1000 * seconds);
    await page.getByRole('link', { name: /^Edit A/ }).press('Enter');
    await field(page, 'Score of B').fill(score);
  };
  await editAfter(300, '21');
  await saveResult(page);
  await editAfter(301, '22');
  await button(page, 'Save result').press('Enter');
  await typePin(page);
  await expect(resultRows(page)).toHaveText([/B.22/]);
});

test('the PIN also guards an old game on its own screen and in History, but never play', async ({
  page,
}) => {
  await openSaved(page);
  await setPin(page);
  await page.goto(`game/${SAVED.unfinished}`);
  await expectScores(page, [11, 0, 11]);
  await throwAll(page, '5');
  await expectScores(page, [11, 5, 11]);

  await page.goto(`game/${SAVED.faults}`);
  await button(dialog(page, /wins/), 'Undo').press('Enter');
  await typePin(page);
  await expect(page.getByText('大輔 to throw', { exact: true })).toBeVisible();

  await page.goto('history');
  await button(results(page).first(), 'Delete').press('Enter');
  await typePin(page);
  await expectResults(page, ['Ben wins']);
});

test('the backup reminder comes with twenty results, and goes with a backup', async ({ page }) => {
  await openClub(page, Array(20).fill('A 50, B 20'));
  const reminder = status(page, '20 results are not backed up yet');
  await expect(reminder).toBeVisible();
  await visitSettings(page, 'Sounds and reminders');
  await toggle(page, 'Backup reminder').uncheck();
  await visit(page, 'Club');
  await expect(heading(page, 'Club')).toBeVisible();
  await expect(reminder).toBeHidden();
  await visitSettings(page, 'Sounds and reminders');
  await toggle(page, 'Backup reminder').check();
  await visit(page, 'Club');
  await downloadFrom(button(reminder, 'Save backup'));
  await expect(reminder).toBeHidden();
  await page.reload();
  await expect(heading(page, 'Club')).toBeVisible();
  await expect(reminder).toBeHidden();
});

test('a game left for a day is brought up in the club', async ({ page }) => {
  await openSaved(page);
  await page.clock.setFixedTime(+SUNDAY_NOON + 86_400_000);
  await page.goto('club');
  await status(page, '1 game was left unfinished').getByRole('link').click();
  await expectScores(page, [11, 0, 11]);
});

test('throws are silent until sounds are turned on', async ({ page }) => {
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => {
      window.notes += 1;
    };
    OscillatorNode.prototype.stop = () => undefined;
  });
  await startGame(page);
  await throwAll(page, '5');
  await expectScores(page, [5, 0]);
  expect(await page.evaluate(() => window.notes)).toBe(0);
  const game = page.url();
  await page.goto('settings/sounds');
  await toggle(page, 'Sounds').check();
  await page.goto(game);
  await expectScores(page, [5, 0]);
  await throwAll(page, '5');
  await expect.poll(() => page.evaluate(() => window.notes)).toBe(1);
});
