import { showTheme } from './support/looks.ts';
import { button, key, startGame, throwAll } from './support/play.ts';
import { expect, test } from './support/test.ts';

const PAGE_COLOURS = {
  ceviz: 'rgb(28, 20, 16)',
  gece: 'rgb(13, 18, 32)',
  yesim: 'rgb(238, 244, 236)',
};

const expectTheme = (page, theme) =>
  expect(page.locator('html')).toHaveCSS('background-color', PAGE_COLOURS[theme]);

/** Runs in the page: WCAG contrast of each element's text against the nearest background. */
function contrasts(elements) {
  const luminance = (colour) => {
    const [red, green, blue] = colour
      .match(/[\d.]+/g)
      .map((part) => part / 255)
      .map((part) => (part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const background = (element) => {
    const colour = getComputedStyle(
      element,
      element.matches('.key-pin') ? '::after' : null,
    ).backgroundColor;
    return colour === 'rgba(0, 0, 0, 0)' ? background(element.parentElement) : colour;
  };
  return elements.map((element) => {
    const shades = [getComputedStyle(element).color, background(element)].map(luminance);
    const ratio = (Math.max(...shades) + 0.05) / (Math.min(...shades) + 0.05);
    return { text: element.textContent, ratio };
  });
}

test('a first visit is in Yeşim, and a choice is kept and reaches other tabs', async ({
  page,
  context,
}) => {
  await page.goto('./');
  await expectTheme(page, 'yesim');
  await expect(page.locator('body')).toHaveCSS('font-family', /^"Bricolage Grotesque Variable"/);
  await button(page, 'Gece').click();
  await expectTheme(page, 'gece');

  const other = await context.newPage();
  await other.goto('settings');
  await expectTheme(other, 'gece');
  await other.getByRole('radio', { name: /^Ceviz/ }).check();
  await expectTheme(page, 'ceviz');
});

test('an unknown saved theme falls back to Ceviz', async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem('fifty:theme', 'sepia'));
  await page.goto('./');
  await expectTheme(page, 'ceviz');
  await expect(button(page, 'Ceviz')).toHaveAttribute('aria-pressed', 'true');
});

test('scores and keys have 7:1 contrast in every theme', async ({ page }) => {
  await startGame(page, ['Aino', 'Ben', 'Chloé']);
  const keys = page.getByRole('group', { name: 'Throw' }).getByRole('button');
  // Ben is out, and Aino's keys come to win, go over and put her out.
  for (const throws of ['12 0 1 12 0 1 12 0 1 9 1', '0 1 0 1']) {
    await throwAll(page, throws);
    await expect(key(page, 5)).toHaveText('5 wins');
    for (const theme of Object.keys(PAGE_COLOURS)) {
      await showTheme(page, theme);
      await expectTheme(page, theme);
      const measured = await keys.or(page.getByTestId('score')).evaluateAll(contrasts);
      expect(measured).toHaveLength(16);
      expect(
        measured.filter(({ ratio }) => !(ratio >= 7)),
        theme,
      ).toEqual([]);
    }
  }
});
