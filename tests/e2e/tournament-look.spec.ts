import { resize } from './support/looks.ts';
import { button } from './support/play.ts';
import { expect, test } from './support/test.ts';
import { champion, create, playOn } from './support/tournaments.ts';

const pairs = (count: number): string[] =>
  Array.from({ length: count }, (_, pair) => `Aino ${pair + 1} & Ben ${pair + 1}`);

test('both semi-finalists share a pin, and no avatars on the podium overlap', async ({ page }) => {
  await create(page, 'Single elimination', pairs(4));
  await playOn(page);
  await expect(champion(page)).toBeVisible();
  await expect(page.locator('[data-place="3"] bdi')).toHaveCount(2);
  for (const width of [320, 1440]) {
    await resize(page, width, 900);
    const spans = await page
      .locator('.podium .faces')
      .evaluateAll((all) => all.map((faces) => faces.getBoundingClientRect().toJSON()));
    const edges = spans.sort((a, b) => a.left - b.left).flatMap(({ left, right }) => [left, right]);
    expect(edges).toHaveLength(6);
    expect(edges).toEqual(edges.toSorted((a, b) => a - b));
  }
});

test('a full page of matches and standings fits a TV', async ({ page }) => {
  await create(page, 'Swiss', pairs(18));
  await playOn(page, { most: 10 });
  await page.goto(`${page.url()}/display`);
  await expect(button(page, 'Stay on this page')).toBeVisible();
  await resize(page, 1280, 720);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
});
