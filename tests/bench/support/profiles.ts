import { chromium } from '@playwright/test';
import { expect } from '../../e2e/support/test.ts';
import { launchOptions } from '../../support/chromium.mjs';

// Profiles on disk, since an ordinary test context keeps IndexedDB in memory.
export const openProfile = (folder) => chromium.launchPersistentContext(folder, launchOptions);

/** Installs the app, restores a backup file if there is one, and starts the browser again. */
export async function install(folder, url, backup) {
  const context = await openProfile(folder);
  const page = await context.newPage();
  await page.goto(`${url}settings`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  if (backup) {
    await page.locator('input[type="file"]').setInputFiles(backup);
    await expect(page.getByText(/Restored: [\d,]+ new games?/)).toBeVisible({ timeout: 180_000 });
  }
  await context.close();
  return openProfile(folder);
}
