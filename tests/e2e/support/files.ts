import { readFile } from 'node:fs/promises';

/** Presses a button and gives the name and text of the file that it saves. */
export async function downloadFrom(control) {
  const [download] = await Promise.all([control.page().waitForEvent('download'), control.click()]);
  const text = await readFile(await download.path(), 'utf8');
  return { name: download.suggestedFilename(), text };
}

/** Chooses a file in Settings: bytes, text, or an object to be written as JSON. */
export function restore(page, content) {
  const isRaw = typeof content === 'string' || Buffer.isBuffer(content);
  const buffer = Buffer.from(isRaw ? content : JSON.stringify(content));
  return page
    .getByLabel('Restore a backup')
    .setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
}
