import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { importButton, imported, manyResults } from '../e2e/support/sheets.ts';
import { test } from '../e2e/support/test.ts';
import { launchOptions } from '../support/chromium.mjs';
import { clubBackup } from './support/club-backup.ts';
import { printRatio, printTime } from './support/figures.ts';

const ROUNDS = 3;
const timeout = 300_000;

/** Runs `measure` in a new profile on disk, since an ordinary context keeps IndexedDB in memory. */
async function inEmptyApp(folder, address, measure) {
  const context = await chromium.launchPersistentContext(folder, launchOptions);
  const page = await context.newPage();
  await page.goto(address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const from = performance.now();
  await measure(page);
  const time = performance.now() - from;
  await context.close();
  return time;
}

test('import', async ({ site }, testInfo) => {
  test.slow();
  const samples = [[], []];
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const [size, rows] of [100_000, 10_000].entries()) {
      const file = testInfo.outputPath(`${rows}.csv`);
      writeFileSync(file, manyResults(rows).join('\n'));
      const folder = testInfo.outputPath(`${rows}-${round}`);
      samples[size].push(
        await inEmptyApp(folder, `${site.url}import`, async (page) => {
          await page.locator('input[type="file"]').setInputFiles(file);
          await importButton(page).press('Enter', { timeout });
          await imported(page).filter({ hasText: '0 skipped, 0 failed' }).waitFor({ timeout });
        }),
      );
    }
  }
  printTime('Import 10,000, unthrottled', samples[1], 3_000);
  printRatio('Import 100,000 / 10,000', samples, 12);
});

test('backup', async ({ site }, testInfo) => {
  const file = testInfo.outputPath('backup.json');
  writeFileSync(file, clubBackup(10_000));
  const samples = [];
  for (let round = 0; round < ROUNDS; round += 1) {
    samples.push(
      await inEmptyApp(testInfo.outputPath(`${round}`), `${site.url}settings`, async (page) => {
        await page.locator('input[type="file"]').setInputFiles(file);
        await page.getByText(/Restored.*10,?000/).waitFor({ timeout });
        const saving = page.waitForEvent('download', { timeout });
        await page.getByRole('button', { name: 'Save a backup' }).first().press('Enter');
        await (await saving).path();
      }),
    );
  }
  printTime('Backup 10,000, unthrottled', samples, 10_000);
});
