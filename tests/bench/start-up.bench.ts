import { writeFileSync } from 'node:fs';
import { test } from '../e2e/support/test.ts';
import { clubBackup } from './support/club-backup.ts';
import { interleaved, printRatio } from './support/figures.ts';
import { timeLobby } from './support/lobby-times.ts';
import { install } from './support/profiles.ts';
import { throttle } from './support/throttle.ts';

const GOAL = 1.2;
const ROUNDS = 11;
const MATCHES = 10_000;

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
