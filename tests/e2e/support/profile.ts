import { chromium } from '@playwright/test';
import { launchOptions } from '../../support/chromium.mjs';
import { test as base } from './test.ts';

/** Ends the processes of this one browser as a phone does, with no chance to tidy up. */
async function kill(context) {
  const session = await context.browser().newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const closed = context.waitForEvent('close');
  for (const { id } of processInfo) {
    try {
      process.kill(id, 'SIGKILL');
    } catch {
      // It went down with its parent.
    }
  }
  await closed;
}

/** `profile` is a browser that keeps its data on disk from one start to the next. */
export const test = base.extend({
  profile: async ({ baseURL, viewport }, use, testInfo) => {
    let context = null;
    await use({
      async start() {
        const options = { ...launchOptions, baseURL, viewport };
        context = await chromium.launchPersistentContext(testInfo.outputPath('profile'), options);
        return context.pages()[0];
      },
      quit: () => context.close(),
      kill: () => kill(context),
    });
    await context?.close();
  },
});
