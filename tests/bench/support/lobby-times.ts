/** Runs in the page, before its own scripts. */
function watchLobby() {
  const isNameField = (element) => element?.matches('input[aria-label="Player name"]');
  const afterPaint = (done) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => done(performance.now());
      port2.postMessage(null);
    });

  window.lobbyTimes = {
    usable: new Promise((done) => {
      new MutationObserver((_changes, observer) => {
        if (!isNameField(document.querySelector('input'))) return;
        observer.disconnect();
        afterPaint(done);
      }).observe(document, { childList: true, subtree: true });
    }),
    ready: new Promise((done) => {
      addEventListener('focusin', ({ target }) => isNameField(target) && afterPaint(done));
    }),
  };
}

/**
 * Opens a lobby and gives the milliseconds from navigation until it is `usable` (the name field is
 * painted) or `ready` (stored data is read, which an empty roster shows by focusing that field).
 */
export async function timeLobby(page, url, moment) {
  await page.addInitScript(watchLobby);
  await page.goto(url, { waitUntil: 'commit' });
  return page.evaluate((name) => window.lobbyTimes[name], moment);
}
