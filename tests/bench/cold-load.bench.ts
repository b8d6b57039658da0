import { test } from '@playwright/test';
import { build } from 'vite';
import { servePages } from '../support/pages-server.mjs';
import { interleaved, printRatio } from './support/figures.ts';
import { timeLobby } from './support/lobby-times.ts';
import { SLOW_NETWORK, throttle } from './support/throttle.ts';

const GOAL = 1.25;
const ROUNDS = 9;

test('cold load', async ({ browser }, testInfo) => {
  const outDir = testInfo.outputPath('bare');
  await build({ root: 'tests/bench/bare', logLevel: 'error', build: { outDir } });
  const sites = [await servePages(), await servePages({ folder: outDir })];

  const samples = await interleaved(ROUNDS, sites, async ({ url }) => {
    const page = await browser.newPage();
    await throttle(page, SLOW_NETWORK);
    return timeLobby(page, url, 'usable').finally(() => page.close());
  });

  for (const site of sites) site.stop();
  printRatio('Cold load / bare page', samples, GOAL);
});
