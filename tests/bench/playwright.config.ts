import { defineConfig } from '@playwright/test';
import base from '../../playwright.config.ts';

export default defineConfig({
  testMatch: '*.bench.ts',
  outputDir: '../../test-results/bench',
  workers: 1,
  timeout: 300_000,
  expect: base.expect,
  reporter: './support/reporter.ts',
  use: { ...base.use, isMobile: true },
});
