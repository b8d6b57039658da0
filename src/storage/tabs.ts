const channel = new BroadcastChannel('fifty');

/** Tells other tabs that the database changed: these matches, or with null possibly any. */
export function announce(matches: readonly string[] | null): void {
  channel.postMessage(matches);
}

/** Also fires when the page comes back to the front, since a frozen page misses messages. */
export function onOutsideChange(listener: (matches: readonly string[] | null) => void): void {
  channel.addEventListener('message', ({ data }: MessageEvent<unknown>) =>
    listener(Array.isArray(data) ? data.map(String) : null),
  );
  document.addEventListener('visibilitychange', () => {
    if (document.visibilityState === 'visible') listener(null);
  });
}
