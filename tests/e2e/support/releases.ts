import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';

/** Resolves once the service worker holds every file and answers for this page. */
export function whenOfflineReady(page) {
  return expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
}

/** Serves a copy of the build in which, as after a real release, every script has a new name. */
export function publishRelease(site, folder) {
  cpSync(site.folder, folder, { recursive: true });
  const files = readdirSync(folder, { recursive: true }).filter((file) =>
    /\.(js|html)$/.test(file),
  );
  const scripts = readdirSync(join(folder, 'assets')).filter((file) => file.endsWith('.js'));
  for (const file of files) {
    const text = scripts
      .reduce(
        (old, script) => old.replaceAll(script, `next-${script}`),
        readFileSync(join(folder, file), 'utf8'),
      )
      .replace('<html ', '<html data-release="next" ')
      .replace('url:"index.html",revision:"', '$&next-');
    writeFileSync(join(folder, file), text);
  }
  for (const script of scripts) {
    renameSync(join(folder, 'assets', script), join(folder, 'assets', `next-${script}`));
  }
  site.folder = folder;
}

/** The app looks for a new release, and for changes by other tabs, when it comes to the front. */
export function comeToFront(page) {
  return page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
}

/** A signal too weak to answer: the check for a new release hangs, and holds up the browser's queue. */
export async function hangUpdateCheck(page, site) {
  site.hanging = true;
  await page.evaluate(async () => {
    (await navigator.serviceWorker.ready).update().catch(() => undefined);
  });
}

export function whenUpdateWaits(page) {
  const isWaiting = async () => !!(await navigator.serviceWorker.getRegistration()).waiting;
  return expect.poll(() => page.evaluate(isWaiting)).toBe(true);
}

export function expectNextRelease(page) {
  return expect(page.locator('html')).toHaveAttribute('data-release', 'next');
}
