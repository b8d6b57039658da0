import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { expect, test } from '../e2e/support/test.ts';
import { launchOptions } from '../support/chromium.mjs';
import { clubBackup } from './support/club-backup.ts';
import { interleaved, printRatio } from './support/figures.ts';
import { timeLobby } from './support/lobby-times.ts';
import { throttle } from './support/throttle.ts';

const GOAL = 1.2;
const ROUNDS = 11;
const MATCHES = 10_000;

// Profiles on disk, since an ordinary test context keeps IndexedDB in memory.
const openProfile = (folder) => chromium.launchPersistentContext(folder, launchOptions);

async function install(folder, url, backup) {
  const context = await openProfile(folder);
  const page = await context.newPage();
  await page.goto(`${url}settings`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  if (backup) {
    await page.locator('input[type="file"]').setInputFiles(backup);
    await expect(page.getByText(/Restored.*10,?000/)).toBeVisible({ timeout: 180_000 });
  }
  await context.close();
  return openProfile(folder);
}

test('start-up', async ({ site }, testInfo) => {
  const backup = testInfo.outputPath('backup.json');
  writeFileSync(backup, clubBackup(MATCHES));
  const profiles = [
    await install(testInfo.outputPath('full'), site.url, backup),
    await install(testInfo.outputPath('empty'), site.url),
  ];

  const samples = await interleaved(ROUNDS, profiles, async (context) => {
    const page = await context.newPage();
    await throttle(page);
    return timeLobby(page, site.url, 'ready').finally(() => page.close());
  });

  for (const context of profiles) await context.close();
  printRatio('Start-up, 10,000 / none', samples, GOAL);
});
