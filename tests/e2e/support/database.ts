import { expect } from '@playwright/test';

/** Runs in the page: stores `records`, then gives everything that the database holds. */
async function exchange(records) {
  const settled = (target, event) =>
    new Promise((resolve, reject) => {
      target.addEventListener(event, () => resolve(target.result));
      target.addEventListener('error', () => reject(target.error));
    });
  const opening = indexedDB.open('fifty');
  opening.onupgradeneeded = () => opening.result.createObjectStore('records');
  const database = await settled(opening, 'success');
  const transaction = database.transaction('records', records ? 'readwrite' : 'readonly');
  const store = transaction.objectStore('records');
  for (const [key, value] of Object.entries(records ?? {})) store.put(value, key);
  const [keys, values] = [store.getAllKeys(), store.getAll()];
  await settled(transaction, 'complete');
  database.close();
  return Object.fromEntries(keys.result.map((key, index) => [key, values.result[index]]));
}

export const readDatabase = (page) => page.evaluate(exchange, null);

/** Writes behind the app's back: no tab is told. */
export const writeRecords = (page, records) => page.evaluate(exchange, records);

/** Fills the database from a page of the app's origin on which the app does not run. */
export async function seedDatabase(page, records) {
  await page.goto('icon.svg');
  await writeRecords(page, records);
}

/** As `seedDatabase`, for plain JSON. Playwright takes minutes to pass ten thousand objects. */
export async function seedLargeDatabase(page, records) {
  await page.goto('icon.svg');
  await page.evaluate(
    `(${exchange})(JSON.parse(${JSON.stringify(JSON.stringify(records))})).then(() => 0)`,
  );
}

/** As `readDatabase`, for the same. */
export async function readLargeDatabase(page) {
  return JSON.parse(await page.evaluate(`(${exchange})(null).then(JSON.stringify)`));
}

export function withPrefix(records, prefix) {
  return Object.fromEntries(Object.entries(records).filter(([key]) => key.startsWith(prefix)));
}

/** A stored match's throws, each as "side:points". */
export async function storedThrows(page, id) {
  const events = (await readDatabase(page))[`match:${id}`]?.events ?? [];
  return events.flatMap(({ entry }) => (entry ? `${entry.side}:${entry.points}` : []));
}

export function expectStored(page, id, throws) {
  // A failed read is tried again: Chromium says that it has cleared storage before it has done
  // so, and closes a connection that is opened meanwhile.
  const read = () => storedThrows(page, id).then((stored) => stored.join(' '), String);
  return expect.poll(read).toBe(throws);
}
