import { writeFileSync } from 'node:fs';
import { build } from 'vite';
import { summarise } from '../../src/domain/club/summary.ts';
import { foldWith } from '../../src/domain/core/fold.ts';
import { makeOutcomeCache } from '../../src/storage/outcome-cache.ts';
import { test } from '../e2e/support/test.ts';
import { rulesFor } from '../unit/support/molkky.ts';
import { clubBackup } from './support/club-backup.ts';
import { interleaved, printRatio, printTime } from './support/figures.ts';
import { timeLobby } from './support/lobby-times.ts';
import { install } from './support/profiles.ts';
import { throttle } from './support/throttle.ts';

const SIZES = [10_000, 1_000];
const GOALS = { rating: 50, screen: 500, growth: 12 };

function storedClub(size) {
  const { players, matches } = JSON.parse(clubBackup(size));
  const cache = makeOutcomeCache(matches.map((match) => summarise(foldWith(rulesFor, match))));
  return { players, cache: { ...cache, numbers: [...cache.numbers] } };
}

test('re-rating', async ({ page }) => {
  const lib = { entry: 'tests/bench/support/rating-page.ts', name: 'rating', formats: ['iife'] };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { lib, write: false },
  });
  await page.addScriptTag({ content: output[0].code });
  const raters = [];
  for (const size of SIZES) {
    raters.push(await page.evaluateHandle((club) => rating.rater(club), storedClub(size)));
  }
  const samples = await interleaved(21, raters, (rater) => rater.evaluate((rate) => rate()));
  printTime('Re-rating, unthrottled', samples[0], GOALS.rating);
  printRatio('Re-rating, 10,000 / 1,000', samples, GOALS.growth);
});

/** Runs in the page: follows a link, and gives the milliseconds until `awaited` is painted. */
function timeLink([link, awaited]) {
  return new Promise((done) => {
    const started = performance.now();
    new MutationObserver((_changes, observer) => {
      if (!document.querySelector(awaited)) return;
      observer.disconnect();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(performance.now() - started);
        port2.postMessage(null);
      });
    }).observe(document, { childList: true, subtree: true });
    document.querySelector(link).click();
  });
}

async function heapMegabytes(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('HeapProfiler.collectGarbage');
  return (await devtools.send('Runtime.getHeapUsage')).usedSize / 1e6;
}

async function visitClub(context, url) {
  const page = await context.newPage();
  await throttle(page);
  await timeLobby(page, url, 'ready');
  await page.getByRole('list', { name: 'My recent games' }).waitFor();
  const rankings = await page.evaluate(timeLink, [
    'a[href$="/club"]',
    'table[aria-label="Rankings"]',
  ]);
  const profile = await page.evaluate(timeLink, ['tbody a', 'ul[aria-label="Recent games"]']);
  await page.locator('dl[aria-busy="false"]').waitFor();
  const heap = await heapMegabytes(page);
  await page.close();
  return { rankings, profile, heap };
}

test('club screens', async ({ site }, testInfo) => {
  test.slow();
  const profiles = [];
  for (const size of SIZES) {
    const backup = testInfo.outputPath(`${size}.json`);
    writeFileSync(backup, clubBackup(size));
    profiles.push(await install(testInfo.outputPath(`${size}`), site.url, backup));
  }
  const visits = await interleaved(9, profiles, (context) => visitClub(context, site.url));
  for (const context of profiles) await context.close();

  const samplesOf = (measure) => visits.map((ofSize) => ofSize.map((visit) => visit[measure]));
  printTime('Rankings on screen', samplesOf('rankings')[0], GOALS.screen);
  printRatio('Rankings, 10,000 / 1,000', samplesOf('rankings'), GOALS.growth);
  printTime('Profile on screen', samplesOf('profile')[0], GOALS.screen);
  printRatio('Profile, 10,000 / 1,000', samplesOf('profile'), GOALS.growth);
  printRatio('Memory, 10,000 / 1,000', samplesOf('heap'), GOALS.growth, 'MB');
});
