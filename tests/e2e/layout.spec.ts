import { withoutIndexedDb } from './support/failures.ts';
import { openSaved, SAVED } from './support/fixtures.ts';
import { alert, button, key, startGame, TWELVE, throwAll, thrower } from './support/play.ts';
import { sidewaysOverflow, WALKS, walkThrough } from './support/screens.ts';
import { expect, test } from './support/test.ts';

test.use({ reducedMotion: 'reduce' });

/** Runs in the page. */
function overflow() {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
  return { x: scrollWidth - clientWidth, y: scrollHeight - clientHeight };
}

/** Runs in the page: the controls that are under 44 px in either direction. */
function smallTargets() {
  return [...document.querySelectorAll('a[href], button, input, select, summary, textarea')]
    .filter((control) => control.checkVisibility())
    .map((control) => [control.ariaLabel ?? control.textContent, control.getBoundingClientRect()])
    .filter(([, { width, height }]) => Math.round(Math.min(width, height)) < 44)
    .map(([name, { width, height }]) => `${name}: ${width}×${height}`);
}

async function expectAllInView(locator, count) {
  await expect(locator).toHaveCount(count);
  for (const item of await locator.all()) await expect(item).toBeInViewport({ ratio: 0.99 });
}

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [844, 390],
]) {
  test(`twelve players and the whole keypad fit ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await startGame(page, TWELVE);
    await page.evaluate(() => document.fonts.ready);
    const before = await key(page, 12).boundingBox();
    await throwAll(page, '1 2 3 4 5 6 7 8 9 10 11');
    await expect(thrower(page)).toContainText('Lea');
    await expect(page.getByText('Lea to throw', { exact: true })).toBeInViewport();

    await expectAllInView(page.getByTestId('side'), 12);
    await expectAllInView(page.getByRole('group', { name: 'Throw' }).getByRole('button'), 13);
    await expectAllInView(button(page, 'Undo').or(button(page, 'Fault')), 2);
    expect(await key(page, 12).boundingBox()).toEqual(before);
    expect(await page.evaluate(overflow)).toEqual({ x: 0, y: 0 });
    expect(await page.evaluate(smallTargets)).toEqual([]);
  });

  test(`the "not saved" notice leaves the keypad in view at ${width}×${height}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await withoutIndexedDb(page);
    await startGame(page, TWELVE);
    await expect(alert(page, 'Not saved')).toBeInViewport({ ratio: 0.99 });
    await expect(page.getByText('Aino to throw', { exact: true })).toBeInViewport({ ratio: 0.99 });
    await expectAllInView(page.getByRole('group', { name: 'Throw' }).getByRole('button'), 13);
    await key(page, 1).click();
    await expect(thrower(page)).toContainText('Ben');
  });
}

for (const walk of WALKS) {
  test(`at 320 px nothing scrolls sideways, and every target has 44 px: ${walk.name}`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await walkThrough(page, walk, async (screen) => {
      expect.soft(await page.evaluate(sidewaysOverflow), screen).toBe(0);
      expect.soft(await page.evaluate(smallTargets), screen).toEqual([]);
    });
  });

  test(`with text at 200% nothing scrolls sideways: ${walk.name}`, async ({ page }) => {
    const browser = await page.context().newCDPSession(page);
    await browser.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    await walkThrough(page, walk, async (screen) => {
      await expect(page.locator('html')).toHaveCSS('font-size', '32px');
      expect.soft(await page.evaluate(sidewaysOverflow), screen).toBe(0);
    });
  });
}

test('a desktop shows the board, the keys and the sheet side by side', async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 900 });
  await openSaved(page, `game/${SAVED.unfinished}`);
  const board = await page.getByRole('list', { name: 'Scores' }).boundingBox();
  const keys = await page.getByRole('group', { name: 'Throw' }).boundingBox();
  const sheet = await page.getByRole('region', { name: 'Score sheet' }).boundingBox();
  expect(board.x + board.width).toBeLessThanOrEqual(keys.x);
  expect(keys.x + keys.width).toBeLessThanOrEqual(sheet.x);
  expect(sheet.x + sheet.width - board.x).toBeGreaterThan(1300);
  expect(await page.evaluate(overflow)).toEqual({ x: 0, y: 0 });
});

test('the header stays at the top of a long page', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('rules');
  await page.getByRole('heading', { name: 'Places' }).scrollIntoViewIfNeeded();
  await expect(page.getByRole('heading', { level: 1 })).not.toBeInViewport();
  expect((await page.getByRole('banner').boundingBox()).y).toBe(0);
});
