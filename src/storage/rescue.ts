/**
 * A page can be closed before its last write is done, or while writes fail. localStorage is the
 * only store that can be written at that moment, so it carries those records to the next start.
 */
const PREFIX = 'fifty:unsaved:';
const ownKey = PREFIX + Math.random().toString(36).slice(2);

export interface Rescued {
  key: string;
  text: string;
}

/** False if it could not be kept. */
export function stash(text: string): boolean {
  try {
    localStorage.setItem(ownKey, text);
    return true;
  } catch {
    // With no storage at all, the "not saved" notice and its backup button are what is left.
    return false;
  }
}

export function findRescued(): Rescued[] {
  try {
    return Object.entries<string>(localStorage)
      .filter(([key]) => key.startsWith(PREFIX))
      .map(([key, text]) => ({ key, text }));
  } catch {
    return [];
  }
}

export function dropRescued(key = ownKey): void {
  try {
    localStorage.removeItem(key);
  } catch {
    // Then nothing was stashed either.
  }
}
