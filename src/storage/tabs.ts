/** These matches changed, or with null possibly anything. */
type ChangedIds = readonly string[] | null;

export interface Tabs {
  announce(matches: ChangedIds): void;
  /** Also fires when the page comes back to the front, since a frozen page misses messages. */
  onOutsideChange(listener: (matches: ChangedIds) => void): void;
}

/** The other tabs that have this database open. */
export function connectTabs(database: string): Tabs {
  const channel = new BroadcastChannel(database);
  return {
    announce: (matches) => channel.postMessage(matches),
    onOutsideChange(listener) {
      channel.addEventListener('message', ({ data }: MessageEvent<unknown>) =>
        listener(Array.isArray(data) ? data.map(String) : null),
      );
      document.addEventListener('visibilitychange', () => {
        if (document.visibilityState === 'visible') listener(null);
      });
    },
  };
}
