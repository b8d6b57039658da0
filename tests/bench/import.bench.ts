import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { importButton, imported, manyResults } from '../e2e/support/sheets.ts';
import { test } from '../e2e/support/test.ts';
import { launchOptions } from '../support/chromium.mjs';
import { LOG_SHAPES, logRows } from '../support/logs.ts';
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

/** Doubles among 500 players, twenty games to a day, cut off at `rows` rows. */
function manyGames(shape, rows) {
  const perGame = logRows(shape, [gameAt(0)]).length - 1;
  const games = Array.from({ length: rows / perGame }, (_, at) => gameAt(at));
  return logRows(shape, games).map((cells) => cells.join());
}

function gameAt(at) {
  const names = [0, 1, 2, 3].map((seat) => `Person${(at * 7 + seat * (1 + (at % 97))) % 500}`);
  const date = new Date(Date.UTC(2012, 0, 1 + Math.floor(at / 20))).toISOString().slice(0, 10);
  return {
    date,
    sides: [
      [names.slice(0, 2), 50],
      [names.slice(2), at % 50],
    ],
  };
}

const FILES = {
  'Euchre results': (rows) => manyResults(rows).join('\n'),
  'Euchre results, bare CR': (rows) => manyResults(rows).join('\r'),
  ...Object.fromEntries(
    Object.keys(LOG_SHAPES).map((shape) => [shape, (rows) => manyGames(shape, rows).join('\n')]),
  ),
};

for (const [name, textOf] of Object.entries(FILES)) {
  test(`import: ${name}`, async ({ site }, testInfo) => {
    test.slow();
    const samples = [[], []];
    // The large file once, between the small ones: it takes ten times as long.
    for (const [round, size] of [1, 0, 1, 1].entries()) {
      const file = testInfo.outputPath(`${round}.csv`);
      writeFileSync(file, textOf([100_000, 10_000][size]));
      samples[size].push(
        await inEmptyApp(testInfo.outputPath(`${round}`), `${site.url}import`, async (page) => {
          await page.locator('input[type="file"]').setInputFiles(file);
          await importButton(page).press('Enter', { timeout });
          await imported(page).filter({ hasText: '0 skipped, 0 failed' }).waitFor({ timeout });
        }),
      );
    }
    printTime(`Import 10,000 rows, ${name}`, samples[1], 3_000);
    printRatio('The same, 100,000 / 10,000', samples, 12);
  });
}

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
