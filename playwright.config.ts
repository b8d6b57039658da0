import { defineConfig } from '@playwright/test';
import { launchOptions, quickLaunchOptions } from './tests/support/chromium.mjs';

// Each test serves `dist/` itself, so that it can stop or stall its own server.
export default defineConfig({
  testDir: 'tests/e2e',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  // A test that fails now and then shows a race, in the app or in the test.
  retries: 0,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    launchOptions,
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    locale: 'en-GB',
    timezoneId: 'UTC',
    actionTimeout: 20_000,
  },
  // What saves time is kept out of `use`, which the benchmarks share.
  projects: [
    {
      use: { launchOptions: quickLaunchOptions, serviceWorkers: 'block', reducedMotion: 'reduce' },
    },
  ],
});
