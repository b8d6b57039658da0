/** A record that could not be read, exactly as it was found. */
export interface UnreadRecord {
  key: string;
  value: unknown;
}

/** As JSON. A damaged value can be anything that IndexedDB holds, and must not stop a backup. */
export function describeUnread({ key, value }: UnreadRecord): string {
  try {
    return JSON.stringify({ key, value });
  } catch {
    // Not `String(value)`: an object may have a `toString` that is no function, or none at all.
    const label = typeof value === 'object' ? Object.prototype.toString.call(value) : String(value);
    return JSON.stringify({ key, value: label });
  }
}
