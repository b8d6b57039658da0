// Each screen is opened once in each language, and everything that holds for all screens is
// checked there. These are the longest tests, and the file's name has them start first.

import {
  englishLines,
  resize,
  showTheme,
  sidewaysOverflow,
  smallTargets,
  spillingButtons,
  violations,
  whenLaidOut,
} from './support/looks.ts';
import { button } from './support/play.ts';
import { openEverything, WALKS } from './support/screens.ts';
import { expect, test } from './support/test.ts';
import { recordSteps, repeatSteps, whenIdle } from './support/twin.ts';

const TRANSLATIONS = ['de', 'fi', 'fr', 'ja'];

/** The rules of axe that read colours. The others find the same in every theme. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

const expectNone = async (found, where) => expect.soft(await found, where).toEqual([]);

const expectFit = async (page, where) =>
  expect.soft(await page.evaluate(sidewaysOverflow), where).toBe(0);

/** Starts and ends on a phone of the usual size, in Yeşim. */
async function checkEnglish(page, devtools, screen, { isPhoneOnly }) {
  const usual = page.viewportSize();
  await whenLaidOut(page);
  await expectFit(page, screen);
  await expectNone(violations(page), screen);
  for (const theme of ['ceviz', 'gece']) {
    await showTheme(page, theme);
    await expectNone(violations(page, COLOUR_RULES), `${screen} in ${theme}`);
  }

  await devtools.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
  await expect(page.locator('html')).toHaveCSS('font-size', '32px');
  await expectFit(page, `${screen} with text at 200%`);
  await devtools.send('Page.setFontSizes', { fontSizes: { standard: 16 } });

  await resize(page, 320, 568);
  await expectFit(page, `${screen} at 320 px`);
  await expectNone(page.evaluate(smallTargets), `${screen} at 320 px`);

  if (!isPhoneOnly) {
    await resize(page, 1440, 900);
    await expectFit(page, `${screen} on a desktop`);
    await expectNone(violations(page), `${screen} on a desktop`);
  }
  await showTheme(page, 'yesim');
  await resize(page, usual.width, usual.height);
}

async function checkTranslation(twin, locale, screen) {
  const where = `${screen} in ${locale}`;
  await whenLaidOut(twin);
  await expectFit(twin, where);
  await expectNone(twin.evaluate(spillingButtons), where);
  if (locale === 'ja') await expectNone(englishLines(twin), where);
}

for (const walk of WALKS) {
  test(`every screen fits, is accessible and is translated: ${walk.name}`, async ({
    page,
    browser,
  }) => {
    // The longest walk takes four minutes on two cores.
    test.setTimeout(900_000);
    const twins = [];
    for (const locale of TRANSLATIONS) {
      const twin = await browser.newPage({ locale, viewport: { width: 320, height: 568 } });
      await openEverything(twin, walk.records);
      twins.push([locale, twin]);
    }
    const devtools = await page.context().newCDPSession(page);
    const stepsTo = await recordSteps(page);
    await openEverything(page, walk.records);

    for (const [screen, address, landmark, ...presses] of walk.screens) {
      if (address) await page.goto(address);
      for (const press of presses) {
        await whenIdle(page);
        await (typeof press === 'function' ? press(page) : button(page, press).press('Enter'));
      }
      await expect(landmark(page), screen).toBeVisible();
      const steps = await stepsTo(landmark(page));
      await Promise.all([
        checkEnglish(page, devtools, screen, walk),
        ...twins.map(async ([locale, twin]) => {
          if (address) await twin.goto(address);
          await repeatSteps(twin, steps);
          await checkTranslation(twin, locale, screen);
        }),
      ]);
    }
  });
}
