import { test as base, expect } from '@playwright/test';
import { servePages } from '../../support/pages-server.mjs';

/** Every test gets a server of its own, and fails on an uncaught error in any of its pages. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this
  site: async ({}, use) => {
    const site = await servePages();
    await use(site);
    site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
  context: async ({ context }, use) => {
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().stack));
    await use(context);
    expect(errors).toEqual([]);
  },
});

export { expect };
