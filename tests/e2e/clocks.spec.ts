import { readDatabase } from './support/database.ts';
import { button, dialog, gameId, startGame, throwAll } from './support/play.ts';
import { houseRules, startWith } from './support/setup.ts';
import { expect, test } from './support/test.ts';

const NOON = Date.UTC(2026, 5, 20, 12);
const PAIR = ['Aino', 'Ben'];

// The time jumps and no timer fires in between, as behind a locked screen.
const jumpTo = (page, seconds) => page.clock.setFixedTime(NOON + seconds * 1000);
const timer = (page, name) => page.getByRole('timer', { name });

async function reloadAfter(page, type) {
  const last = async () => (await readDatabase(page))[`match:${gameId(page)}`].events.at(-1).type;
  await expect.poll(last).toBe(type);
  await page.reload();
}

test.beforeEach(({ page }) => jumpTo(page, 0));

test('the clocks survive a locked screen and a reload, and stand still while paused', async ({
  page,
}) => {
  await startWith(page, PAIR, houseRules({ 'Minutes a set': 5, 'Seconds a throw': 60 }));
  await jumpTo(page, 100);
  await throwAll(page, '5');
  await jumpTo(page, 120);
  await reloadAfter(page, 'entered');
  await expect(page.getByRole('timer')).toHaveText(['3:00', '0:40']);

  await button(page, 'Pause').click();
  await jumpTo(page, 1000);
  await reloadAfter(page, 'paused');
  await expect(page.getByRole('timer')).toHaveText(['3:00', '0:40']);
  await button(page, 'Resume').click();
  await jumpTo(page, 1180);
  await expect(timer(page, 'set')).toHaveText('0:00');
  await expect(page.getByText('Last round')).toBeVisible();
  await throwAll(page, '9');
  await expect(dialog(page, 'Ben wins')).toBeVisible();
});

test('the throw clock warns by vibration and sound, and does nothing else', async ({ page }) => {
  await page.addInitScript(() => {
    window.warnings = [];
    navigator.vibrate = () => warnings.push('vibration');
    OscillatorNode.prototype.start = () => warnings.push('note');
    OscillatorNode.prototype.stop = () => undefined;
  });
  const warnings = () => page.evaluate(() => window.warnings.join(' '));
  await startGame(page, PAIR, './?rules=competition');
  await jumpTo(page, 49);
  await expect(timer(page, 'throw')).toHaveText('0:11');
  expect(await warnings()).toBe('');
  await jumpTo(page, 50);
  await expect.poll(warnings).toBe('vibration note');
  await jumpTo(page, 75);
  await expect.poll(warnings).toBe('vibration note vibration note note');
  await throwAll(page, '5');
  await expect(timer(page, 'throw')).toHaveText('1:00');
});

test('a round limit is shown, and ends the game', async ({ page }) => {
  await startWith(page, PAIR, houseRules({ 'Rounds a set': 2 }));
  await throwAll(page, '5 6');
  await expect(page.getByText('Round 2 of 2 Last round')).toBeVisible();
  await throwAll(page, '9 1');
  await expect(dialog(page, 'Aino wins')).toBeVisible();
});
