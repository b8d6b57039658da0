export interface Stashed {
  key: string;
  text: string;
}

/**
 * A page can be closed before its last write is done, or while writes fail. localStorage is the
 * only store that can be written at that moment, so it carries those records to the next start.
 */
export interface Stash {
  /** Replaces what this page has left there. False if it could not be kept. */
  put(text: string): boolean;
  /** What every page has left. */
  find(): Stashed[];
  /** Without a key, this page's own. */
  drop(key?: string): void;
}

export function openStash(database: string): Stash {
  const prefix = `${database}:unsaved:`;
  const ownKey = prefix + Math.random().toString(36).slice(2);
  return {
    put(text) {
      try {
        localStorage.setItem(ownKey, text);
        return true;
      } catch {
        // With no storage at all, the "not saved" notice and its backup button are what is left.
        return false;
      }
    },
    find() {
      try {
        return Object.entries<string>(localStorage)
          .filter(([key]) => key.startsWith(prefix))
          .map(([key, text]) => ({ key, text }));
      } catch {
        return [];
      }
    },
    drop(key = ownKey) {
      try {
        localStorage.removeItem(key);
      } catch {
        // Then nothing was stashed either.
      }
    },
  };
}
