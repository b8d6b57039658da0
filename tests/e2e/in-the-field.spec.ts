import {
  button,
  dialog,
  expectScores,
  FIRST_WINS,
  key,
  leaveGame,
  startGame,
  throwAll,
} from './support/play.ts';
import { expect, test } from './support/test.ts';

/** Runs in the page: a wake lock that, like a phone's, is let go when the page is hidden. */
function fakeWakeLock() {
  const locks = [];
  navigator.wakeLock.request = async () => {
    const lock = { released: false, release: async () => Object.assign(lock, { released: true }) };
    locks.push(lock);
    return lock;
  };
  window.heldLocks = () => locks.filter(({ released }) => !released).length;
  window.show = (value) => {
    if (value === 'hidden') for (const lock of locks) lock.release();
    Object.defineProperty(document, 'visibilityState', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
}

test('the screen stays awake during play only, also after switching apps', async ({ page }) => {
  const expectHeld = (count) => expect.poll(() => page.evaluate('heldLocks()')).toBe(count);
  await page.addInitScript(fakeWakeLock);
  await startGame(page);
  await expectHeld(1);
  await page.evaluate('show("hidden")');
  await page.evaluate('show("visible")');
  await expectHeld(1);

  await throwAll(page, FIRST_WINS);
  await expectHeld(0);
  await button(dialog(page, 'Aino wins'), 'Undo').click();
  await expectHeld(1);
  await leaveGame(page);
  await expectHeld(0);
});

test('a phone with no wake lock and no vibration plays all the same', async ({ page }) => {
  await page.addInitScript(() => {
    delete Navigator.prototype.wakeLock;
    delete Navigator.prototype.vibrate;
  });
  await startGame(page);
  await key(page, 5).tap();
  await expectScores(page, [5, 0]);
});

test('the pocket lock stops taps and keys until its knob is slid across', async ({ page }) => {
  await startGame(page);
  await throwAll(page, '5');
  const seven = await key(page, 7).boundingBox();
  await button(page, 'Pocket lock').click();
  const knob = button(page, 'Slide to unlock');
  const slide = async (distance) => {
    await knob.hover();
    const { x, y } = await knob.boundingBox();
    await page.mouse.down();
    await page.mouse.move(x + distance, y, { steps: 4 });
    await page.mouse.up();
  };

  await page.touchscreen.tap(seven.x + 20, seven.y + 20);
  await knob.tap();
  await slide(120);
  await page.keyboard.press('Control+z');
  await expect(dialog(page, 'Locked')).toBeVisible();
  await slide(350);
  await expect(dialog(page, 'Locked')).toBeHidden();
  await key(page, 2).tap();
  await expectScores(page, [5, 2]);
});

test('Escape does not open the pocket lock, but Enter on its knob does', async ({ page }) => {
  await startGame(page);
  await button(page, 'Pocket lock').click();
  for (let attempt = 0; attempt < 3; attempt++) {
    await page.keyboard.press('Escape');
    await expect(dialog(page, 'Locked')).toBeVisible();
  }
  await throwAll(page, '9');
  await button(page, 'Slide to unlock').press('Enter');
  await expect(dialog(page, 'Locked')).toBeHidden();
  await expectScores(page, [0, 0]);
});

test('a key looks pressed, and a throw, a setback and a win each feel different', async ({
  page,
}) => {
  await page.addInitScript(() => {
    window.vibrations = [];
    navigator.vibrate = (pattern) => window.vibrations.push(String(pattern));
  });
  await startGame(page);
  await key(page, 12).hover();
  const shade = () =>
    key(page, 12).evaluate((pin) => getComputedStyle(pin, '::after').backgroundColor);
  const resting = await shade();
  await page.mouse.down();
  await expect.poll(shade).not.toBe(resting);
  await page.mouse.up();

  await throwAll(page, '12 12 12 12 12 12 12 12 2');
  await expect(dialog(page, 'Ben wins')).toBeVisible();
  const vibrations = await page.evaluate(() => window.vibrations);
  expect(vibrations).toHaveLength(10);
  expect(new Set(vibrations.slice(-3)).size).toBe(3);
});
