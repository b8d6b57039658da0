/** Runs in the page. A full disk shows when a transaction commits, so that is what fails here. */
function failWhenTold() {
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    const request = put.call(this, value, key);
    const prefix = sessionStorage.getItem('failing');
    if (prefix !== null && key.startsWith(prefix)) {
      const { transaction } = this;
      request.addEventListener('success', () => transaction.abort());
    }
    return request;
  };
}

/** Call before the page loads. Failures are for this tab only, and last through reloads. */
export async function breakableStorage(page) {
  await page.addInitScript(failWhenTold);
  return {
    /** Fails every transaction that writes a key with this prefix. */
    fail: (prefix = '') => page.evaluate((text) => sessionStorage.setItem('failing', text), prefix),
    mend: () => page.evaluate(() => sessionStorage.removeItem('failing')),
  };
}

export function withoutIndexedDb(page) {
  return page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
}

/** Makes a tab miss what other tabs announce, as a frozen one does. */
export function deafen(page) {
  return page.addInitScript(() => {
    window.BroadcastChannel = class extends BroadcastChannel {
      constructor() {
        super(crypto.randomUUID());
      }
    };
  });
}
