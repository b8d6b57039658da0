import { expect } from '@playwright/test';
import { button, dialog } from './play.ts';

export const shareDialog = (page) => dialog(page, /Share the results|Hand over this game/);
export const cardImage = (page) => page.getByRole('img', { name: /^Result card/ });
export const qrCode = (page) => page.getByRole('img', { name: 'QR code of the link' });

export async function copyFromShare(page, name = 'Copy link') {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await button(shareDialog(page), name).click();
  await expect(page.getByRole('alert')).toHaveText(
    name === 'Copy link' ? 'Link copied.' : 'Text copied.',
  );
  return page.evaluate(() => navigator.clipboard.readText());
}

/** A second device: the same server, and storage of its own. */
export async function otherPhone(browser, address) {
  const page = await (await browser.newContext()).newPage();
  await page.goto(address);
  return page;
}

export async function saveShared(page, { today = true } = {}) {
  await button(page, 'Save').click();
  const preview = dialog(page, 'Save these games?');
  if (!today) await preview.getByRole('switch').uncheck();
  await preview.getByRole('button', { name: /^Save \d/ }).click();
  await expect(page.getByRole('alert')).toContainText('Saved:');
}

export function storedKeys(page) {
  return page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open('fifty').onsuccess = ({ target: { result: database } }) => {
          database.transaction('records').objectStore('records').getAllKeys().onsuccess = ({
            target,
          }) => resolve(target.result);
        };
      }),
  );
}
