/** Small choices that belong to this browser. Losing one costs nothing, so failures are quiet. */
export function readPreference(name: string): string | null {
  try {
    return localStorage.getItem(`fifty:${name}`);
  } catch {
    return null;
  }
}

export function writePreference(name: string, value: string): void {
  try {
    localStorage.setItem(`fifty:${name}`, value);
  } catch {
    // The choice then lasts as long as the page.
  }
}

/** A preference that was written as JSON; null when it is absent or unreadable. */
export function readStoredPreference(name: string): unknown {
  try {
    return JSON.parse(readPreference(name) || 'null');
  } catch {
    return null;
  }
}
