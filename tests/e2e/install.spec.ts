import { devices } from '@playwright/test';
import { button, closeDialog, dialog, nameField, visitSettings } from './support/play.ts';
import { test } from './support/profile.ts';
import { whenOfflineReady } from './support/releases.ts';
import { expect } from './support/test.ts';

test.use({ serviceWorkers: 'allow' });

/** A PNG's width and height follow its signature and the header's length and name. */
async function sizeOf(page, address) {
  const png = await (await page.request.get(address)).body();
  return `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
}

test('the browser finds the app installable, with no manifest errors', async ({ profile }) => {
  const page = await profile.start();
  await page.goto('./');
  await whenOfflineReady(page);
  const devtools = await page.context().newCDPSession(page);
  expect(await devtools.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);

  const { icons } = JSON.parse(data);
  expect(icons.map(({ purpose }) => purpose)).toContain('maskable');
  for (const { src, sizes } of icons) expect(await sizeOf(page, src)).toBe(sizes);
  const appleIcon = await page.locator('link[rel="apple-touch-icon"]').getAttribute('href');
  expect(await sizeOf(page, appleIcon)).toBe('180x180');
});

test('Install opens the browser’s own dialog, and goes once installed', async ({ page }) => {
  await page.goto('./');
  await expect(nameField(page)).toBeVisible();
  await page.evaluate(() => {
    const prompt = async () => dispatchEvent(new Event('appinstalled'));
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await button(page, 'Install').click();
  await visitSettings(page, 'On this device');
  await expect(page.getByText('Installed as an app.')).toBeVisible();
  await expect(button(page, 'Install Fifty')).toBeHidden();
});

test('a browser with no install dialog gets instructions', async ({ page }) => {
  await page.goto('settings/device');
  await button(page, 'Install Fifty').click();
  await expect(dialog(page, 'Install Fifty')).toContainText('Open the browser’s menu');
});

test.describe('on an iPhone', () => {
  test.use({ userAgent: devices['iPhone 13'].userAgent });

  test('the lobby invites installing, with instructions, until dismissed', async ({ page }) => {
    await page.goto('./');
    await button(page, 'Install').click();
    await expect(dialog(page, 'Install Fifty')).toContainText('Add to Home Screen');
    await closeDialog(page, 'Install Fifty');
    await button(page, 'Dismiss').click();
    await page.reload();
    await expect(nameField(page)).toBeVisible();
    await expect(button(page, 'Install')).toBeHidden();
  });

  test('the home-screen app does not invite installing', async ({ page }) => {
    await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await page.goto('./');
    await expect(nameField(page)).toBeVisible();
    await expect(button(page, 'Install')).toBeHidden();
  });
});
