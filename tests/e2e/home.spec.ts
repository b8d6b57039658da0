import {
  addPlayers,
  button,
  expectScores,
  link,
  nameField,
  playGame,
  pressStart,
  throwAll,
} from './support/play.ts';
import { expect, offlineTest, test } from './support/test.ts';

const shelf = (page, name) => page.getByRole('list', { name }).getByRole('link');

test('a first visit shows the name field, one line and the way to the rules', async ({ page }) => {
  await page.goto('./');
  await expect(nameField(page)).toBeVisible();
  await expect(page.getByText(/reach exactly 50/)).toBeVisible();
  await expect(page.getByRole('heading')).toHaveText(['Who is playing?']);
  await page.getByRole('link', { name: /Rules and pin formation/ }).click();
  await expect(page.getByRole('img', { name: /^Pins from the nearest row/ })).toHaveText(
    '798511126310412',
  );
});

test('the game in progress comes first, and the other unfinished ones are Live games', async ({
  page,
}) => {
  await page.goto('./');
  await addPlayers(page, ['Aino', 'Ben']);
  for (const throws of ['3', '7 8']) {
    await expect(page.getByRole('heading', { name: 'Live games' })).toHaveCount(0);
    await pressStart(page);
    await throwAll(page, throws);
    await link(page, 'Fifty').click();
    await expect(link(page, 'Continue')).toBeVisible();
  }
  const current = page.getByRole('region', { name: 'Game in progress' });
  await expect(current).toContainText('Round 2 · Aino to throw');
  expect((await current.boundingBox()).y).toBeLessThan((await nameField(page).boundingBox()).y);
  await shelf(page, 'Live games').click();
  await expectScores(page, [3, 0]);
});

test('Popular games puts the most replayed first, and leaves out abandoned ones', async ({
  page,
}) => {
  await page.goto('./');
  await addPlayers(page, ['Aino', 'Ben']);
  await playGame(page);
  await playGame(page, '0 1 0 1 0');
  await pressStart(page);
  await button(page, 'Leave').click();
  await button(page, 'Abandon game').click();
  await expect(shelf(page, 'My recent games')).toHaveText([
    /^Abandoned/,
    /^Ben wins/,
    /^Aino wins/,
  ]);
  await expect(shelf(page, 'Popular games')).toHaveText([/^Ben wins/, /^Aino wins/]);

  await shelf(page, 'Popular games').last().click();
  await expect(button(page, 'Watch from start')).toBeVisible();
  await link(page, 'Fifty').click();
  await expect(shelf(page, 'Popular games')).toHaveText([/^Aino wins.*1 replay/, /^Ben wins/]);
});

offlineTest(
  'with a game in progress the lobby appears whole, and nothing jumps',
  async ({ page }) => {
    await page.goto('./');
    await addPlayers(page, ['Aino', 'Ben']);
    await pressStart(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.addInitScript(() => {
      // However slow the machine, the lobby must not time out.
      const { setTimeout: schedule } = window;
      window.setTimeout = (work, delay, ...rest) =>
        schedule(work, delay >= 1_000 ? 60_000 : delay, ...rest);
      window.shownWithoutCard = false;
      new MutationObserver(() => {
        const isShown = document.querySelector('input')?.checkVisibility({ opacityProperty: true });
        if (isShown && !document.querySelector('a[href*="/game/"]')) window.shownWithoutCard = true;
      }).observe(document, { childList: true, subtree: true, attributes: true });
    });
    await page.goto('./');
    await expect(link(page, 'Continue')).toBeVisible();
    const shown = await nameField(page).evaluate((field) => ({
      now: field.checkVisibility({ opacityProperty: true }),
      early: window.shownWithoutCard,
    }));
    expect(shown).toEqual({ now: true, early: false });
  },
);
