export interface Bounds {
  min: number;
  max: number;
}

export const RATING_BOUNDS: Bounds = { min: 0, max: 5_000 };
export const K_BOUNDS: Bounds = { min: 1, max: 200 };

/** A backup is due after this many new results, or once one of them is this many days old. */
export const BACKUP_DUE = { results: 20, days: 30 } as const;

/** A whole number as it was typed, or null if it is not one or is out of bounds. */
export function parseWhole(typed: string, { min, max }: Bounds): number | null {
  // NFKC, since a Japanese keyboard types full-width digits.
  const text = typed.normalize('NFKC').trim();
  const value = Number(text);
  return /^\d+$/.test(text) && value >= min && value <= max ? value : null;
}
