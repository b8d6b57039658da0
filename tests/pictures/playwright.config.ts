import { defineConfig } from '@playwright/test';
import base from '../../playwright.config.ts';

export default defineConfig({
  testMatch: 'pictures.ts',
  outputDir: '../../test-results/pictures',
  workers: 1,
  timeout: base.timeout,
  expect: base.expect,
  reporter: 'list',
  use: { ...base.use, viewport: { width: 360, height: 740 }, deviceScaleFactor: 2 },
});
