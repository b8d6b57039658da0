import { execFileSync } from 'node:child_process';
import { servePages } from '../support/pages-server.mjs';
import { downloadFrom } from './support/files.ts';
import { openSaved, SAVED } from './support/fixtures.ts';
import {
  addPlayers,
  button,
  expectResults,
  expectScores,
  heading,
  link,
  nameField,
  playGame,
  startGame,
  throwAll,
  visit,
} from './support/play.ts';
import { hangUpdateCheck, whenOfflineReady } from './support/releases.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'allow' });

const ROUTES = {
  './': 'Who is playing?',
  'index.html': 'Who is playing?',
  './?from=home-screen': 'Who is playing?',
  [`game/${SAVED.unfinished}`]: 'Mölkky game',
  'game/nosuchgame': 'Game not found',
  history: 'History',
  'history/': 'History',
  'history/past': 'Past sessions',
  [`history/past/${SAVED.saturday}`]: /13 June 2026/,
  'history/past/nosuchsession': 'Session not found',
  rules: 'How to play Mölkky',
  tournaments: 'Tournaments',
  'tournaments/new': 'New tournament',
  'tournaments/nosuchone': 'Tournament not found',
  settings: 'Settings',
  'game/100%': 'Page not found',
};

async function expectEveryRoute(page) {
  for (const [address, title] of Object.entries(ROUTES)) {
    await page.goto(address);
    await expect(page.getByRole('heading', { level: 1 }), address).toHaveText(title);
  }
}

async function visitOnce(page) {
  await openSaved(page);
  await whenOfflineReady(page);
}

const fontIsLoaded = (page) =>
  page.evaluate(() => [...document.fonts].some(({ status }) => status === 'loaded'));

test('every route opens after one visit, with the server stopped', async ({ page, site }) => {
  await visitOnce(page);
  site.stop();
  await expectEveryRoute(page);
  await expect.poll(() => fontIsLoaded(page)).toBe(true);
});

test('every route opens when the network hangs', async ({ page, site }) => {
  await visitOnce(page);
  site.hanging = true;
  await expectEveryRoute(page);
});

test('Settings knows that the app is ready when the network hangs', async ({ page, site }) => {
  await visitOnce(page);
  await hangUpdateCheck(page, site);
  await page.goto('settings/device');
  await expect(page.getByText('Ready to use with no signal.')).toBeVisible();
});

test('a first game is played, listed and backed up with no server', async ({ page, site }) => {
  await page.goto('./');
  await whenOfflineReady(page);
  site.stop();
  await addPlayers(page, ['Aino', 'Ben']);
  await playGame(page);
  await visit(page, 'History');
  await expectResults(page, ['Aino wins']);
  await visit(page, 'Settings');
  const { text } = await downloadFrom(button(page, 'Save a backup'));
  expect(JSON.parse(text).matches).toHaveLength(1);
});

test('the rest of the site is left to its server', async ({ page }) => {
  await page.goto('./');
  await whenOfflineReady(page);
  expect((await page.goto('blog/')).fromServiceWorker()).toBe(false);
  expect((await page.goto('history')).fromServiceWorker()).toBe(true);
});

test('over plain http, Settings says that offline use needs https', async ({ page, site }) => {
  // Any name but localhost is insecure. The test's own server answers for it.
  const insecure = 'http://clubhouse.test/';
  await page.route(`${insecure}**`, async (route) => {
    const url = route.request().url().replace(insecure, site.url);
    await route.fulfill({ response: await route.fetch({ url }) });
  });
  await page.goto(`${insecure}settings/device`);
  await expect(page.getByText('Installing and offline use need https')).toBeVisible();
  await expect(page.getByText(/Stay online|works offline/)).toBeHidden();
  await expect(button(page, 'Install Fifty')).toBeHidden();
});

test('no request leaves the origin', async ({ page, context, site }) => {
  const origins = new Set();
  context.on('request', (request) => origins.add(new URL(request.url()).origin));
  await visitOnce(page);
  await link(page, 'Continue').click();
  await expectScores(page, [11, 0, 11]);
  await throwAll(page, '5');
  await expectEveryRoute(page);
  expect([...origins]).toEqual([new URL(site.url).origin]);
});

test.describe('before the service worker has taken over', () => {
  test.use({ serviceWorkers: 'block' });

  test('deep links open through 404.html', async ({ page }) => {
    await openSaved(page);
    expect((await page.goto('history')).status()).toBe(404);
    await expectEveryRoute(page);
    await page.goto('no/such/page');
    await expect(heading(page, 'Page not found')).toBeVisible();
    await link(page, 'Back to the start').click();
    await expect(nameField(page)).toBeVisible();
  });

  test('a font that never arrives blocks nothing', async ({ page }) => {
    await page.route('**/*.woff2', () => {});
    await page.goto('./', { waitUntil: 'commit' });
    await addPlayers(page, ['Aino', 'Ben']);
    await playGame(page);
    const faces = await page.evaluate(() =>
      [...document.fonts].map(({ display, status }) => ({ display, status })),
    );
    expect(faces).toContainEqual({ display: 'swap', status: 'loading' });
    expect(faces.filter(({ display }) => display !== 'swap')).toEqual([]);
  });

  test('a screen that cannot be fetched says so, and opens on Reload', async ({ page }) => {
    await page.goto('./');
    await page.route('**/SettingsScreen-*.js', (route) => route.abort());
    await visit(page, 'Settings');
    await expect(heading(page, 'This screen did not open')).toBeVisible();
    await page.unrouteAll();
    await button(page, 'Reload').click();
    await expect(heading(page, 'Backup')).toBeVisible();
  });
});

const underSubPath = test.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this
  site: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath('dist');
    execFileSync(process.execPath, ['node_modules/vite/bin/vite.js', 'build', '--outDir', folder], {
      env: { ...process.env, BASE_PATH: 'fifty' },
      stdio: 'pipe',
    });
    const site = await servePages({ folder, base: '/fifty/' });
    await use(site);
    site.stop();
  },
});

underSubPath(
  'under a sub-path the app stays inside it, and works offline',
  async ({ page, context, site }) => {
    const outside = [];
    context.on('request', (request) => {
      if (!request.url().startsWith(site.url)) outside.push(request.url());
    });
    await page.goto('rules');
    await expect(heading(page, 'How to play Mölkky')).toBeVisible();
    await whenOfflineReady(page);
    const manifest = await (await page.request.get('manifest.webmanifest')).json();
    expect(manifest).toMatchObject({ id: '/fifty/', scope: '/fifty/', start_url: '/fifty/' });
    expect(outside).toEqual([]);

    site.stop();
    await startGame(page);
    await expect(page).toHaveURL(/\/fifty\/game\/\w+$/);
    await visitOnce(page);
    await expectEveryRoute(page);
    await link(page, 'Back to the start').click();
    await visit(page, 'History');
    await expect(page).toHaveURL(`${site.url}history`);
  },
);
