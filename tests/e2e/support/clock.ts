/** Runs in the page. A transaction of its own waits behind the app's, until the app starts no more. */
async function whenWritten() {
  const opening = indexedDB.open('fifty');
  const database: IDBDatabase = await new Promise((resolve) => {
    opening.onsuccess = () => resolve(opening.result);
  });
  const { transaction } = IDBDatabase.prototype;
  let isBusy = true;
  IDBDatabase.prototype.transaction = function (...given) {
    isBusy = true;
    return transaction.apply(this, given);
  };
  while (isBusy) {
    isBusy = false;
    await new Promise((resolve) => {
      transaction.call(database, 'records', 'readwrite').oncomplete = resolve;
    });
  }
  IDBDatabase.prototype.transaction = transaction;
  database.close();
}

// A clock that jumps during a write runs out that write's time limit, and the page says "Not saved".

export async function pass(page, seconds) {
  await page.evaluate(whenWritten);
  await page.clock.fastForward(seconds * 1000);
}

/** A minute ahead, since the clock runs on until it is paused. */
export async function stopClock(page) {
  await page.evaluate(whenWritten);
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 60_000));
}
