import { stopClock } from './support/clock.ts';
import { openSaved, SAVED } from './support/fixtures.ts';
import {
  button,
  closeDialog,
  expectScores,
  items,
  key,
  link,
  startGame,
  throwAll,
} from './support/play.ts';
import { expect, test } from './support/test.ts';

const throwList = (page) => page.getByRole('list', { name: 'Throws' });

/** Aino knocks down two pins and wins in six; Ben misses once and goes over. */
async function playWithPins(page) {
  await startGame(page);
  for (const name of ['Pins', 'Pin 3', 'Pin 11', 'Confirm: +2 → 2', 'Keys'])
    await button(page, name).click();
  await throwAll(page, '12 12 12 12 12 12 12 10 12 1 0');
}

async function openReplay(page) {
  await playWithPins(page);
  await throwAll(page, '1');
  await link(page, 'Replay').click();
  await expect(button(page, 'Watch from start')).toBeVisible();
}

test('the throw list is newest first with tags, and looks back with entry locked', async ({
  page,
}) => {
  await playWithPins(page);
  const rows = throwList(page).getByRole('button');
  await expect(rows.nth(0)).toHaveAccessibleName('Ben Miss → 25');
  await expect(rows.nth(2)).toHaveAccessibleName('Ben Over 50 +12 → 25');

  await rows.nth(4).click();
  await expectScores(page, [38, 48]);
  await expect(key(page, 5)).toBeDisabled();
  await expect(button(page, 'Undo')).toBeDisabled();
  await expect(button(page, 'Fault')).toBeDisabled();
  await page.keyboard.press('5');
  await page.keyboard.press('Control+z');
  await button(page, 'Back to the game').click();
  await expectScores(page, [49, 25]);
  await expect(key(page, 5)).toBeEnabled();
});

test('two sides face each other on a wide screen', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await startGame(page);
  const [left, right] = await Promise.all(
    (await page.getByTestId('side').all()).map((side) => side.boundingBox()),
  );
  expect(right.y).toBe(left.y);
  expect(right.x).toBeGreaterThan(left.x + left.width + 40);
});

test('buttons, arrow keys, the timeline and the list all move through a replay', async ({
  page,
}) => {
  await openReplay(page);
  await expect(page.getByText(/· 13 throws/)).toBeVisible();
  await expectScores(page, [50, 25]);
  await button(page, 'First').click();
  await expectScores(page, [0, 0]);
  await expect(throwList(page).getByRole('button').first()).toHaveAttribute('aria-current', 'step');
  await expect(throwList(page).getByRole('button').first()).toHaveText('Start');

  await button(page, 'Next').click();
  await expect(page.getByRole('img', { name: 'Fallen pins: 3 and 11' })).toBeVisible();
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowLeft');
  await expectScores(page, [2, 12]);
  await expect(page.getByRole('img', { name: /^Fallen pins/ })).toHaveCount(0);

  await page.getByRole('slider', { name: 'Timeline' }).fill('10');
  await expect(page.getByRole('status')).toContainText('Ben +12, too many: back to 25 Over 50');
  await expect(page.getByTestId('shown-throw')).toHaveAttribute('style', /top: 50%/);
  await throwList(page).getByRole('button').nth(4).click();
  await expectScores(page, [14, 24]);
  await button(page, 'Last').click();
  await button(page, 'Previous').click();
  await expectScores(page, [49, 25]);
});

test('a replay plays at the chosen speed, and space pauses it', async ({ page }) => {
  await page.clock.install();
  await openReplay(page);
  await stopClock(page);
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  await button(page, '4×').press('Enter');
  await button(page, 'Watch from start').press('Enter');
  await expect(timeline).toHaveValue('0');
  await page.clock.runFor(450);
  await expect(timeline).toHaveValue('1');

  await page.keyboard.press('Space');
  await expect(button(page, 'Play')).toBeVisible();
  await page.clock.runFor(5_000);
  await expect(timeline).toHaveValue('1');

  await button(page, '1×').press('Enter');
  await button(page, 'Play').press('Enter');
  await page.clock.runFor(900);
  await expect(timeline).toHaveValue('1');
  await page.clock.runFor(500);
  await expect(timeline).toHaveValue('2');
});

test('the scoreboard display follows a game live, and then the next one', async ({
  page,
  context,
}) => {
  await startGame(page);
  await button(page, 'More').click();
  const opening = context.waitForEvent('page');
  await link(page, 'Scoreboard display').click();
  const display = await opening;
  await expectScores(display, [0, 0]);
  await expect(display.getByRole('banner')).toBeHidden();
  await throwAll(display, '9');

  await page.bringToFront();
  await button(page, 'Close').click();
  await throwAll(page, '12 1 12 1 12 1 12 1 2');
  await expect(display.getByRole('heading', { name: 'Aino wins' })).toBeVisible();
  await expectScores(display, [50, 4]);
  await button(page, 'New game').click();
  await button(page, 'Start game').click();
  await expectScores(display, [0, 0]);
});

test('the display stays on a finished game that is opened while a later one is on', async ({
  page,
}) => {
  await openSaved(page);
  // The lobby has read the later game, so a display that moved on would do so at once.
  await expect(link(page, 'Continue')).toBeVisible();
  await items(page, 'My recent games')
    .getByRole('link', { name: /^Ben wins/ })
    .click();
  await link(page, 'Open').click();
  await closeDialog(page, 'Ben wins');
  await button(page, 'More').click();
  await link(page, 'Scoreboard display').evaluate((anchor) => anchor.removeAttribute('target'));
  await link(page, 'Scoreboard display').click();
  await expect(link(page, 'Close the scoreboard')).toBeVisible();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ben wins');
  await expect(page).toHaveURL(new RegExp(`display/${SAVED.struck}`));
});
