import { expectScores, throwAll, thrower } from './support/play.ts';
import {
  expectNextRelease,
  publishRelease,
  whenOfflineReady,
  whenUpdateWaits,
} from './support/releases.ts';
import { openEverything } from './support/screens.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'allow' });

const SETTINGS = { de: 'Optionen', fi: 'Asetukset', fr: 'Réglages', ja: '設定' };

const title = (page) => page.getByRole('heading', { level: 1 });

for (const [locale, language] of [
  ['fi-FI', 'fi'],
  ['fr-CA', 'fr'],
  ['de-AT', 'de'],
  ['ja', 'ja'],
]) {
  test.describe(`a browser in ${locale}`, () => {
    test.use({ locale });
    test('gets its language, and plays in it offline after one visit', async ({ page, site }) => {
      await page.goto('./');
      await expect(page.locator('html')).toHaveAttribute('lang', language);
      await whenOfflineReady(page);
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
    await page.reload();
    await whenUpdateWaits(page);
    site.stop();
    await page.getByRole('status').getByRole('button').first().click();
    await expectNextRelease(page);
    await expect(title(page)).toHaveText(SETTINGS.fi);
  });

  test('can choose any language offline', async ({ page, site }) => {
    await page.goto('settings');
    await whenOfflineReady(page);
    site.stop();
    for (const [language, name] of Object.entries(SETTINGS)) {
      await page.locator('select:has(option[lang])').selectOption(language);
      await expect(title(page)).toHaveText(name);
    }
  });
});

// French too: without a Japanese font, its labels are what make the buttons wide.
for (const [locale, tied] of [
  ['ja', '同点'],
  ['fr', 'Égalité'],
]) {
  test(`at 320 px no headline is squeezed by clocks or buttons: ${locale}`, async ({ browser }) => {
    const page = await browser.newPage({ locale, viewport: { width: 320, height: 568 } });
    const sizeInEm = (box) =>
      box.evaluate((one) => {
        const em = Number.parseFloat(getComputedStyle(one).fontSize);
        return { width: one.clientWidth / em, height: one.clientHeight / em };
      });
    await openEverything(page);
    await page.goto('display/refereed');
    await expect(page.getByRole('timer').first()).toBeVisible();
    expect((await sizeInEm(page.locator('h1'))).width).toBeGreaterThan(6);

    await page.goto('game/tied');
    await page.getByRole('dialog').press('Escape');
    expect((await sizeInEm(page.getByText(tied, { exact: true }))).height).toBeLessThan(2);
  });
}
