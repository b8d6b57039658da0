import { defineConfig } from '@playwright/test';

// Playwright is only the test runner here. The browsers are the system's own, over WebDriver.
export default defineConfig({
  outputDir: '../../test-results/engines',
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
});
