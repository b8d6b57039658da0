import { alert, expectScores, throwAll, thrower } from './support/play.ts';
import {
  comeToFront,
  expectNextRelease,
  publishRelease,
  whenOfflineReady,
  whenUpdateWaits,
} from './support/releases.ts';
import { openEverything, sidewaysOverflow, WALKS, walkThrough } from './support/screens.ts';
import { expect, test } from './support/test.ts';
import { leadTwins } from './support/twin.ts';

const SETTINGS = { de: 'Optionen', fi: 'Asetukset', fr: 'Réglages', ja: '設定' };
const SMALL_PHONE = { viewport: { width: 320, height: 568 }, reducedMotion: 'reduce' };

const title = (page) => page.getByRole('heading', { level: 1 });
const languagesKept = (page) =>
  page.evaluate(async () => {
    const name = (await caches.keys()).find((key) => key.startsWith('fifty-extras'));
    const requests = name ? await (await caches.open(name)).keys() : [];
    return requests.flatMap(({ url }) => /extra-(\w\w)-rest/.exec(url)?.[1] ?? []);
  });

for (const [locale, language] of [
  ['fi-FI', 'fi'],
  ['fr-CA', 'fr'],
  ['de-AT', 'de'],
  ['ja', 'ja'],
]) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale });
    test('gets its language and no other, and plays in it offline after one visit', async ({
      page,
      site,
    }) => {
      await page.goto('./');
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await whenOfflineReady(page);
      await expect.poll(() => languagesKept(page)).toEqual([language]);
      site.stop();
      await page.goto('settings');
      await expect(title(page)).toHaveText(SETTINGS[language]);

      await page.goto('./');
      await page.getByRole('textbox').pressSequentially('Aino\nBen\n');
      await page.locator('main button.bg-accent').click();
      await expect(thrower(page)).toBeVisible();
      await throwAll(page, '5 0');
      await expectScores(page, [5, 0]);
      await expect(page.getByRole('main')).not.toContainText(/to throw|missed/);
    });
  });
}

test.describe('a browser in Swedish', () => {
  test.use({ locale: 'sv-SE' });

  test('gets English, and keeps the language chosen in Settings through an update', async ({
    page,
    site,
  }) => {
    await page.goto('settings');
    await whenOfflineReady(page);
    await page.getByRole('combobox', { name: 'Language' }).selectOption('Suomi');
    await expect(title(page)).toHaveText(SETTINGS.fi);

    publishRelease(site, test.info().outputPath('release'));
    await expect(async () => {
      await comeToFront(page);
      expect(await languagesKept(page)).toEqual(['fi', 'fi']);
    }).toPass();
    await whenUpdateWaits(page);
    site.stop();
    await page.getByRole('status').getByRole('button').first().click();
    await expectNextRelease(page);
    await expect(title(page)).toHaveText(SETTINGS.fi);
    await expect.poll(() => languagesKept(page)).toEqual(['fi']);
  });

  test('is told when a new language cannot be fetched, and nothing changes', async ({
    page,
    site,
  }) => {
    await page.goto('settings');
    await whenOfflineReady(page);
    site.stop();
    await page.getByRole('combobox', { name: 'Language' }).selectOption('Deutsch');
    await expect(alert(page, 'could not be fetched')).toBeVisible();
    await page.reload();
    await expect(title(page)).toHaveText('Settings');
  });
});

/** Runs in the page: the buttons whose text reaches past their sides. */
function spillingButtons() {
  return [...document.querySelectorAll('button')]
    .filter(
      (button) => button.checkVisibility() && getComputedStyle(button).overflowX === 'visible',
    )
    .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
    .map(({ textContent }) => textContent);
}

/** Two lower-case words in a row, which no name and no Japanese has. Labels count too. */
async function englishLines(page) {
  const lines = (await page.locator('body').ariaSnapshot()).split('\n');
  const texts = lines.map((line) => line.replace(/^\s*- \S+|\[.*?\]/g, ''));
  return texts.filter((text) => /\b[a-z]{2,} [a-z]{2,}\b/.test(text));
}

test.describe('on a small phone', () => {
  test.use(SMALL_PHONE);

  for (const walk of WALKS) {
    test(`every language fits, and is whole: ${walk.name}`, async ({ page, browser, baseURL }) => {
      test.slow();
      const twins = new Map();
      for (const locale of Object.keys(SETTINGS)) {
        const context = await browser.newContext({
          ...SMALL_PHONE,
          locale,
          baseURL,
          serviceWorkers: 'block',
        });
        twins.set(locale, await context.newPage());
        await openEverything(twins.get(locale), walk.records);
      }
      const bringAlong = await leadTwins(page);
      await walkThrough(page, walk, async (screen, { address, landmark }) => {
        await bringAlong(twins.values(), address, landmark);
        for (const [locale, twin] of twins) {
          expect.soft(await twin.evaluate(sidewaysOverflow), `${screen} in ${locale}`).toBe(0);
          expect.soft(await twin.evaluate(spillingButtons), `${screen} in ${locale}`).toEqual([]);
        }
        expect.soft(await englishLines(twins.get('ja')), screen).toEqual([]);
      });
      for (const twin of twins.values()) await twin.context().close();
    });
  }
});
