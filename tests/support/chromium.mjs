import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

export function findOnPath(names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** CHROMIUM_PATH, else Playwright's own download, else the system's. */
export function findChromium() {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  return existsSync(chromium.executablePath()) ? chromium.executablePath() : findOnPath(NAMES);
}

export const launchOptions = {
  executablePath: findChromium(),
  args: [
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-sync',
    '--disable-quic',
    '--no-first-run',
  ],
};

export const findHeadlessShell = () => findOnPath(['chromium-headless-shell']);

/** Chromium without its own windows and menus, if it is there. It runs the tests twice as fast. */
export const quickLaunchOptions = {
  ...launchOptions,
  executablePath: process.env.CHROMIUM_PATH ?? findHeadlessShell() ?? findChromium(),
};
