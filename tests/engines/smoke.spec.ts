import { resolve } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { savedLink } from '../e2e/support/fixtures.ts';
import { servePages } from '../support/pages-server.mjs';
import { browserOn } from './browser.ts';
import { startDriver } from './driver.ts';
import { ENGINES } from './engines.ts';

const test = base.extend({
  engine: ['', { option: true }],
  app: async ({ engine }, use) => {
    const driver = await startDriver(ENGINES[engine]);
    const site = await servePages();
    await use({ site, browser: browserOn(driver) });
    site.stop();
    await driver.stop();
  },
});

const button = (name) => `//button[normalize-space()="${name}" or @aria-label="${name}"]`;
const field = (name) =>
  `//*[self::input or self::textarea][@aria-label="${name}" or @id=//label[normalize-space()="${name}"]/@for or ancestor::label[normalize-space()="${name}"]]`;
const key = (name) =>
  `//*[@aria-label="Throw"]//button[@aria-label="${name}" or starts-with(@aria-label, "${name},")]`;

// Not the page's controller: WebDriver's reload in Firefox is a forced one, which leaves it none.
const workerState = async () => (await navigator.serviceWorker.getRegistration())?.active?.state;

for (const engine of Object.keys(ENGINES)) {
  test.describe(engine, () => {
    test.use({ engine });

    test('a game survives a reload and goes on without the server', async ({ app }, testInfo) => {
      const { site, browser } = app;
      const shoot = (name) => browser.screenshot(testInfo.outputPath(`${name}.png`));
      const expectScores = (...scores) =>
        expect.poll(() => browser.texts('[data-testid="score"]')).toEqual(scores.map(String));
      const throwAll = async (throws) => {
        for (const name of throws.split(' ')) await browser.tap(key(name));
      };

      await test.step('score', async () => {
        await browser.resize(500, 900);
        await browser.open(site.url);
        for (const name of ['Aino', 'Ben']) {
          await browser.enter('//input[@aria-label="Player name"]', name);
        }
        await shoot('1-lobby');
        await browser.tap(button('Start game'));
        await throwAll('12 5 12 Miss');
        await expectScores(24, 5);
      });

      await test.step('reload', async () => {
        await browser.reload();
        await expectScores(24, 5);
        await shoot('2-game');
      });

      await test.step('stop the server and reopen', async () => {
        await expect.poll(() => browser.run(workerState)).toBe('activated');
        const game = await browser.address();
        site.stop();
        await expect(fetch(site.url)).rejects.toThrow();
        await browser.open('about:blank');
        await browser.open(game);
        await expectScores(24, 5);
      });

      await test.step('carry on to a win', async () => {
        await throwAll('12 7 12 1');
        await browser.resize(1280, 900);
        await shoot('3-desktop');
        await browser.resize(500, 900);
        await throwAll('2');
        await browser.find('//dialog[@open][contains(., "Aino wins")]');
        await shoot('4-winner');
      });

      await test.step('find it in history', async () => {
        await browser.open(`${site.url}history`);
        await browser.find('//main[contains(., "Aino") and contains(., "50")]');
        await shoot('5-history');
      });

      await test.step('open a shared link and share it on', async () => {
        await browser.open(site.url + savedLink());
        await browser.find('//article[contains(., "大輔 wins")]');
        await browser.tap(button('Share'));
        await browser.find('//img[starts-with(@alt, "Result card")]');
        await new Promise((decoded) => setTimeout(decoded, 1_000));
        await shoot('6-card');
        await browser.tap(button('QR code'));
        await browser.find('//*[@aria-label="QR code of the link"]');
        await shoot('7-qr');
      });

      await test.step('import a workbook', async () => {
        await browser.open(`${site.url}import`);
        await browser.type('//input[@type="file"]', resolve('tests/fixtures/club.xlsx'));
        await browser.find('//table');
        await shoot('8-preview');
        await browser.tap('//button[starts-with(normalize-space(), "Import")]');
        await browser.find('//*[@role="status"][starts-with(normalize-space(), "Imported")]');
        await shoot('9-imported');
      });

      await test.step('play a round of a tournament', async () => {
        await browser.open(`${site.url}tournaments/new`);
        await browser.type(field('Name'), 'Cup');
        await browser.type(field('Entrants'), 'Aino\nBen\nChloé\nDaisuke');
        await browser.tap(button('Create'));
        for (const played of [1, 2]) {
          await browser.type('(//*[@data-testid="fixture"]//input)[1]', '50');
          await browser.type('(//*[@data-testid="fixture"]//input)[2]', '31');
          await browser.tap(button('Save'));
          await browser.find(`//*[@role="status"][contains(., "${played} of 6")]`);
        }
        await shoot('10-tournament');
      });

      await test.step('play the computer at Köçürme', async () => {
        await browser.open(`${site.url}?game=kocurme&rules=hard`);
        await browser.tap(button('Remove Ben'));
        await browser.tap(button('Start game'));
        await browser.tap('//button[@data-pit="0"]');
        await browser.find('//*[@role="status"][contains(., "Computer played")]');
        await shoot('11-board');
      });
    });
  });
}
