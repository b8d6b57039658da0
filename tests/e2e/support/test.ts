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
  /** Part of the message of an error that a test brings about on purpose. */
  provokedError: [null, { option: true }],
  context: async ({ browser, context, provokedError }, use) => {
    const errors = [];
    context.on('weberror', (event) => {
      const { message, stack } = event.error();
      if (!(provokedError && message.includes(provokedError))) errors.push(stack || message);
    });
    await use(context);
    // Playwright would leave a test's other phones running beside every later test.
    for (const other of browser.contexts()) if (other !== context) await other.close();
    expect(errors).toEqual([]);
  },
});

/** Filling the service worker's cache is slow, so only these tests let it install. */
export const offlineTest = test.extend({ serviceWorkers: 'allow' });

export { expect };
