import { writeFileSync } from 'node:fs';
import { TWELVE } from '../e2e/support/play.ts';
import { test } from '../e2e/support/test.ts';
import { clubBackup } from './support/club-backup.ts';
import { interleaved, printRatio, printTime } from './support/figures.ts';
import { install } from './support/profiles.ts';
import { centreOf, startGame, tap, thrower } from './support/taps.ts';
import { throttle } from './support/throttle.ts';

const GOAL_MS = 32;
const TAPS = 36;

for (const players of [4, 12]) {
  test(`tap to paint, ${players} players`, async ({ page }) => {
    await page.goto('./');
    await startGame(page, TWELVE.slice(0, players));
    await throttle(page);
    const throwOnce = await thrower(page);
    const samples = [];
    while (samples.length < TAPS) samples.push(await throwOnce());
    printTime(`Tap to paint, ${players} players`, samples, GOAL_MS);
  });
}

test('tap to paint, with a large club open', async ({ site }, testInfo) => {
  test.slow();
  const backup = testInfo.outputPath('club.json');
  writeFileSync(backup, clubBackup(10_000));
  const profiles = [
    await install(testInfo.outputPath('club'), site.url, backup),
    await install(testInfo.outputPath('empty'), site.url),
  ];
  const pages = await Promise.all(profiles.map((context) => context.newPage()));
  const [withClub, without] = pages;
  await withClub.goto(`${site.url}club`);
  await centreOf(withClub, 'table');
  await tap(withClub, 'header a', 'Fifty');
  await without.goto(site.url);

  const throwers = [];
  for (const page of pages) {
    await startGame(page, TWELVE.slice(0, 4));
    throwers.push([page, await thrower(page)]);
  }
  const samples = await interleaved(TAPS, throwers, async ([page, throwOnce]) => {
    // One at a time, since a throttled page keeps a core busy even when it is idle.
    const release = await throttle(page);
    return throwOnce().finally(release);
  });
  for (const context of profiles) await context.close();
  printRatio('Tap, large club / none', samples, 1);
});
