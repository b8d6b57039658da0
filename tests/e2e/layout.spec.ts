import { withoutIndexedDb } from './support/failures.ts';
import { openSaved, SAVED } from './support/fixtures.ts';
import { resize, smallTargets } from './support/looks.ts';
import {
  addPlayers,
  alert,
  button,
  key,
  pressStart,
  startGame,
  TWELVE,
  throwAll,
  thrower,
} from './support/play.ts';
import { fromMore, rulesRow, setUp, toggle } from './support/setup.ts';
import { qrCode } from './support/sharing.ts';
import { expect, test } from './support/test.ts';

const SMALL_SCREENS = [
  [320, 568],
  [568, 320],
  [844, 390],
];

/** Runs in the page. */
function overflow() {
  const { scrollWidth, clientWidth, scrollHeight, clientHeight } = document.documentElement;
  return { x: scrollWidth - clientWidth, y: scrollHeight - clientHeight };
}

async function expectAllInView(locator, count) {
  await expect(locator).toHaveCount(count);
  for (const item of await locator.all()) await expect(item).toBeInViewport({ ratio: 0.99 });
}

test('twelve players and the whole keypad fit a small phone, upright and on its side', async ({
  page,
}) => {
  await startGame(page, TWELVE);
  for (const size of SMALL_SCREENS) {
    await test.step(size.join('×'), async () => {
      await resize(page, ...size);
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
      await throwAll(page, '12');
    });
  }
});

test('the "not saved" notice leaves the keypad in view on a small phone', async ({ page }) => {
  await withoutIndexedDb(page);
  await startGame(page, TWELVE);
  for (const [turn, size] of SMALL_SCREENS.entries()) {
    await test.step(size.join('×'), async () => {
      await resize(page, ...size);
      const headline = page.getByText(`${TWELVE[turn]} to throw`, { exact: true });
      await expectAllInView(alert(page, 'Not saved').or(headline), 2);
      await expectAllInView(page.getByRole('group', { name: 'Throw' }).getByRole('button'), 13);
      await key(page, turn + 1).click();
      await expect(thrower(page)).toContainText(TWELVE[turn + 1]);
    });
  }
});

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

test('on a small phone four teams fit, and the sheet and a replay’s controls are in view', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('./?rules=competition');
  await addPlayers(page, TWELVE);
  await setUp(page, (form) => toggle(form, 'Play in teams').check());
  await page.getByLabel('Number of teams').selectOption('4');
  await pressStart(page);
  await throwAll(page, '1 2 3 4 '.repeat(10).trim());
  const sides = page.getByTestId('side');
  await expect(sides).toHaveCount(4);
  for (const part of [...(await sides.all()), key(page, 1), key(page, 0)])
    await expect(part).toBeInViewport({ ratio: 0.99 });

  await button(page, 'Sheet').press('Enter');
  await expect(page.getByRole('button', { name: /^Round 10: .* → 40/ })).toBeInViewport({
    ratio: 0.9,
  });
  await page.goto(page.url().replace('/game/', '/replay/'));
  await button(page, 'Watch from start').click();
  const bottomOf = async (locator) => {
    const { y, height } = await locator.boundingBox();
    return y + height;
  };
  const { y } = await page.getByRole('navigation', { name: 'Main' }).boundingBox();
  await expect.poll(() => bottomOf(button(page, 'Pause'))).toBeLessThanOrEqual(y);
});

test('in the lobby, Start never covers the teams’ summary', async ({ page }) => {
  await page.goto('./');
  await addPlayers(page, TWELVE.slice(0, 4));
  await setUp(page, (form) => toggle(form, 'Play in teams').check());
  const lineup = page.getByTestId('lineup');
  await expect(lineup).toHaveText(/^Aino & Chloé .* Ben & Daisuke$/);
  const isUncovered = (element) => {
    const { x, top, bottom, width } = element.getBoundingClientRect();
    const isAt = (y) => element.contains(document.elementFromPoint(x + width / 2, y));
    return isAt(top + 1) && isAt(bottom - 1);
  };
  for (const [width, height] of [
    [320, 568],
    [390, 844],
    [1440, 640],
  ]) {
    await resize(page, width, height);
    for (const top of [0, 120, 9_999]) {
      await page.evaluate((y) => scrollTo(0, y), top);
      for (const part of [lineup, rulesRow(page), button(page, 'Start game')])
        expect(await part.evaluate(isUncovered), `${width} px, scrolled ${top}`).toBe(true);
    }
  }
});

test('the code of a hand-over has the whole height of a phone on its side', async ({ page }) => {
  await page.setViewportSize({ width: 568, height: 320 });
  await startGame(page);
  await fromMore(page, 'Hand over');
  await expect(qrCode(page)).toBeInViewport({ ratio: 0.99 });
  const { width, height } = await qrCode(page).boundingBox();
  expect(Math.min(width, height)).toBeGreaterThan(240);
  await expect(button(page, 'Copy link')).toBeInViewport();
});
