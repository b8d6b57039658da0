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
    return JSON.stringify({ key, value: String(value) });
  }
}
