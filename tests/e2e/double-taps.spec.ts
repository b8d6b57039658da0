import {
  addPlayers,
  button,
  dialog,
  expectScores,
  FIRST_WINS,
  items,
  key,
  startGame,
  status,
  throwAll,
} from './support/play.ts';
import { expect, test } from './support/test.ts';

// The page's clock moves only when it is told to, so a slow machine cannot part two taps.
test.beforeEach(async ({ page }) => {
  await page.clock.install({ time: '2026-06-14T12:00:00Z' });
  await page.clock.pauseAt('2026-06-14T13:00:00Z');
});

/** Long enough that the next tap is not the second half of anything. */
const pause = (page) => page.clock.runFor(500);

async function start(page) {
  await startGame(page);
  await pause(page);
}

async function centreOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

async function doubleTap(control, between) {
  const page = control.page();
  await pause(page);
  const spot = await centreOf(control);
  await page.touchscreen.tap(...spot);
  await between();
  await page.clock.runFor(200);
  await page.touchscreen.tap(...spot);
  await pause(page);
}

for (const [device, press] of [
  ['touch', (page, spot) => page.touchscreen.tap(...spot)],
  ['click', (page, spot) => page.mouse.click(...spot)],
]) {
  test(`a second ${device} on one key counts only from 350 ms on`, async ({ page }) => {
    await start(page);
    const [seven, three] = [await centreOf(key(page, 7)), await centreOf(key(page, 3))];
    await press(page, seven);
    await page.clock.runFor(340);
    await press(page, seven);
    await press(page, three);
    await expectScores(page, [7, 3]);
    await page.clock.runFor(360);
    await press(page, three);
    await expectScores(page, [10, 3]);
  });
}

test('a double tap fells a pin once, and confirms once', async ({ page }) => {
  await start(page);
  await button(page, 'Pins').click();
  const pin = button(page, 'Pin 9');
  await doubleTap(pin, () => expect(pin).toHaveAttribute('aria-pressed', 'true'));
  await doubleTap(page.getByRole('button', { name: /^Confirm/ }), () => expectScores(page, [9, 0]));
  await expect(status(page, 'Aino +9 → 9')).toBeVisible();
});

test('a double tap on the winning key leaves the winner card alone', async ({ page }) => {
  await start(page);
  // Miss lies where the card's buttons come up.
  await throwAll(page, '1 0 1 0 1');
  const card = dialog(page, 'Aino wins');
  await doubleTap(key(page, 0), () => expect(card).toBeVisible());
  await expect(card).toBeVisible();
});

test('a double tap on Fault calls no fault', async ({ page }) => {
  await start(page);
  const faults = dialog(page, 'Fault');
  await doubleTap(button(page, 'Fault'), () => expect(faults).toBeVisible());
  await expect(faults).toBeVisible();
  await expect(status(page, 'Game on')).toBeAttached();
});

test('a double tap in a dialog does not fall through to the keys', async ({ page }) => {
  await start(page);
  await button(page, 'Fault').click();
  const call = page.getByRole('button', { name: 'Set to 25' });
  await doubleTap(call, () => expect(call).toBeHidden());
  await expect(status(page, 'Penalty: Aino, 0 → 25')).toBeVisible();
});

test('a double tap on the winner card’s Undo takes back one throw', async ({ page }) => {
  await start(page);
  await throwAll(page, FIRST_WINS);
  const card = dialog(page, 'Aino wins');
  await expect(card).toBeVisible();
  await doubleTap(button(card, 'Undo'), () => expect(card).toBeHidden());
  await expectScores(page, [48, 4]);
});

test('a double tap on Undo or Redo moves one throw', async ({ page }) => {
  await start(page);
  await throwAll(page, '1 2 3 4');
  await doubleTap(button(page, 'Undo'), () => expectScores(page, [4, 2]));
  await doubleTap(button(page, 'Undo'), () => expectScores(page, [1, 2]));
  await doubleTap(button(page, 'Redo'), () => expectScores(page, [4, 2]));
  await expectScores(page, [4, 2]);
});

test('a double tap on Köçürme’s Undo does not land on the Redo that appears', async ({ page }) => {
  await startGame(page, ['Aino', 'Ben'], './?game=kocurme');
  await page.locator('button[data-pit="3"]').press('Enter');
  await doubleTap(button(page, 'Undo'), () => expect(button(page, 'Redo')).toBeVisible());
  await expectScores(page, [0, 0]);
});

test('a double tap on Remove removes one player', async ({ page }) => {
  await page.goto('./');
  await addPlayers(page, ['Aino', 'Ben', 'Chloé']);
  const remove = button(page, 'Remove Aino');
  await doubleTap(remove, () => expect(remove).toBeHidden());
  await expect(items(page, 'Playing order')).toHaveText([/Ben/, /Chloé/]);
});

test('a double tap on Start game throws nothing', async ({ page }) => {
  await page.goto('./');
  await addPlayers(page, ['Aino', 'Ben', 'Chloé', 'Daisuke', 'Eeva', 'Felix']);
  await doubleTap(button(page, 'Start game'), () => expect(key(page, 1)).toBeVisible());
  await expect(status(page, 'Game on')).toBeVisible();
});
