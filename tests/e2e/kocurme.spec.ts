import { stopClock } from './support/clock.ts';
import {
  addPlayers,
  alert,
  button,
  dialog,
  expectScores,
  heading,
  items,
  link,
  pressStart,
  startGame,
  status,
  thrower,
  visit,
} from './support/play.ts';
import { fromMore, sides, startWith, toggle } from './support/setup.ts';
import { copyFromShare, otherPhone } from './support/sharing.ts';
import { expect, offlineTest, test } from './support/test.ts';

const KOCURME = './?game=kocurme';
const PAIR = ['Aino', 'Ben'];
const OPENING = '4 4 4 4 4 4 0 4 4 4 4 4 4 0';

const well = (page, number) => page.locator(`[data-pit="${number}"]`);
const pit = (page, number) => page.locator(`button[data-pit="${number}"]`);
const playable = (page) => page.locator('button[data-pit]');

function expectWells(page, wells) {
  const read = (all) => all.map(({ dataset }) => dataset.stones).join(' ');
  return expect.poll(() => page.locator('[data-pit]').evaluateAll(read)).toBe(wells);
}

async function sowAll(page, pits) {
  for (const number of pits.split(' ')) await pit(page, number).press('Enter');
}

test('two people play a whole game, which goes to the lobby, a link and a replay', async ({
  page,
  browser,
}) => {
  await startWith(page, PAIR, (form) => toggle(form, 'Sow both stores').check(), KOCURME);
  await expect(playable(page)).toHaveCount(6);
  await sowAll(page, '1 12 2 0 10 7 1 9 12 5 11 1 7 3 11 3 12 5 5 4 10 4 11 5 5');
  const card = dialog(page, 'Aino wins');
  await expect(items(card, 'Final places')).toHaveText([/Aino 1 win today +32/, /Ben +16/]);
  await button(card, 'New game').click();
  await expect(items(page, 'My recent games').getByRole('img', { name: 'Board' })).toBeVisible();

  await visit(page, 'History');
  await button(page, 'Share').first().click();
  const friend = await otherPhone(browser, await copyFromShare(page));
  await link(friend, 'Replay').click();
  await expectScores(friend, [32, 16]);
  await button(friend, 'First').click();
  await expectWells(friend, OPENING);
  await expect(playable(friend)).toHaveCount(0);
});

test('hover, focus and a long press each preview a move without playing it', async ({ page }) => {
  await startGame(page, PAIR, KOCURME);
  const expectPreview = async (landing) => {
    await expect(page.locator('.well-chip')).toHaveText(['+1', '+1', '+1']);
    await expect(page.locator('[data-landing]')).toHaveAttribute('data-pit', String(landing));
  };
  await pit(page, 3).hover();
  await expectPreview(6);
  await page.mouse.move(0, 0);
  await page.keyboard.press('Tab');
  await pit(page, 0).focus();
  await expectPreview(3);

  const { x, y } = await pit(page, 5).boundingBox();
  const touch = await page.context().newCDPSession(page);
  await touch.send('Input.dispatchTouchEvent', {
    type: 'touchStart',
    touchPoints: [{ x: x + 40, y: y + 20 }],
  });
  await expectPreview(8);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await pit(page, 0).tap();
  await expectWells(page, '1 5 5 5 4 4 0 4 4 4 4 4 4 0');
  await expect(well(page, 0)).toHaveAttribute('data-last-played');
});

test('a double tap that earns an extra move does not also spend it', async ({ page }) => {
  await startGame(page, PAIR, KOCURME);
  await pit(page, 3).dblclick();
  await expectWells(page, '4 4 4 1 5 5 1 4 4 4 4 4 4 0');
});

test('the keyboard keeps its place on the board from turn to turn', async ({ page }) => {
  await startGame(page, PAIR, KOCURME);
  await pit(page, 0).press('Enter');
  await expect(pit(page, 7)).toBeFocused();
});

test('the board stands upright on a phone and lies flat on a desktop, where moves can be reviewed', async ({
  page,
}) => {
  await startGame(page, PAIR, KOCURME);
  const boxes = () => Promise.all([0, 6, 12, 13].map((number) => well(page, number).boundingBox()));
  const [first, store, facing, otherStore] = await boxes();
  expect([first.x < facing.x, otherStore.y < first.y, first.y < store.y]).toEqual([
    true,
    true,
    true,
  ]);

  await page.setViewportSize({ width: 1440, height: 900 });
  await sowAll(page, '3 5');
  const flat = await boxes();
  expect([flat[3].x < flat[0].x, flat[0].x < flat[1].x, flat[2].y < flat[0].y]).toEqual([
    true,
    true,
    true,
  ]);
  await expect(items(page, 'Moves')).toHaveText([/Capture|stored/, /Extra move.*\+1 stored/]);
  await items(page, 'Moves').last().getByRole('button').click();
  await expectWells(page, '4 4 4 1 5 5 1 4 4 4 4 4 4 0');
  await expect(playable(page)).toHaveCount(0);
  await button(page, 'Back to the game').click();
  await expect(playable(page)).toHaveCount(6);
});

offlineTest(
  'the strongest computer replies from a worker, offline, and Undo takes back both moves',
  async ({ page, site }) => {
    await startWith(
      page,
      ['Aino'],
      (form) => form.getByRole('radio', { name: 'Hard' }).check(),
      KOCURME,
    );
    await expect(sides(page)).toHaveText([/Aino You/, /Computer Opponent/]);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.stop();
    const worker = page.waitForEvent('worker');
    await pit(page, 0).click();
    await worker;
    await expect(status(page, /Computer played.*Your turn/)).toBeVisible();
    await button(page, 'Undo').click();
    await expectWells(page, OPENING);
    await expect(thrower(page)).toContainText('Aino');
  },
);

test('when the computer starts, the person still has the near row, and can resign', async ({
  page,
}) => {
  await startWith(page, ['Aino'], (form) => toggle(form, 'The computer starts').check(), KOCURME);
  await expect(status(page, /Computer played.*Your turn/)).toBeVisible();
  await expect(well(page, 13)).toHaveAttribute('data-row', 'near');
  await expect(button(page, 'Undo')).toBeDisabled();
  await fromMore(page, 'Resign: Aino');
  await expect(dialog(page, 'Computer wins')).toContainText('Resigned');
  await button(page, 'New game').click();
  await expect(items(page, 'Playing order')).toHaveText([/Aino/]);
  await pressStart(page);
});

test('three players get a message, and a page teaches the rules', async ({ page }) => {
  await page.goto(KOCURME);
  await addPlayers(page, [...PAIR, 'Chloé']);
  await button(page, 'Start game').click();
  await expect(alert(page, 'Add one player to play the computer')).toBeVisible();
  await link(page, 'Rules').click();
  await expect(heading(page, 'How to play Köçürme')).toBeVisible();
  await expect(page.getByRole('img', { name: /the board (before|after)/ })).toHaveCount(10);
});

test('sowing is animated, and taps in the middle of it play nothing', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.clock.install();
  await startGame(page, PAIR, KOCURME);
  await stopClock(page);
  await pit(page, 3).click();
  await expectWells(page, '4 4 4 1 4 4 0 4 4 4 4 4 4 0');
  await well(page, 0).click();
  await expect(async () => {
    await page.clock.runFor(50);
    await expect(well(page, 6)).toHaveAttribute('data-mark', 'stored', { timeout: 50 });
  }).toPass({ intervals: [0] });
  await well(page, 1).click();
  await page.clock.resume();
  await expect(playable(page)).toHaveCount(6);
  await expectWells(page, '4 4 4 1 5 5 1 4 4 4 4 4 4 0');
});

test('a tournament match is played on the board, and is rated', async ({ page }) => {
  await page.goto('tournaments/new');
  await page.getByLabel('Name', { exact: true }).fill('Rainy day');
  await page.getByLabel('Game', { exact: true }).selectOption('Köçürme');
  await page.getByRole('textbox', { name: 'Entrants' }).fill(PAIR.join('\n'));
  await button(page, 'Create').click();
  await page.getByTestId('fixture').getByRole('button', { name: 'Score live' }).click();
  await expect(playable(page)).toHaveCount(6);
  await fromMore(page, 'Resign: Aino');
  await link(dialog(page, 'Ben wins'), 'Back to Rainy day').click();
  await expect(page.getByTestId('champion')).toContainText('Ben');
  await page.goto('club?game=kocurme');
  await expect(page.getByRole('table', { name: 'Rankings' }).getByRole('row').nth(1)).toContainText(
    /Ben.*1,?016/,
  );
});
