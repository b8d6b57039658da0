function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** JSON with sorted keys: equal content gives equal text, whichever device wrote it. */
export function canonicalJson(value: unknown): string {
  return JSON.stringify(value, (_key, item: unknown) =>
    isObject(item) && !Array.isArray(item)
      ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => compareText(a, b)))
      : item,
  );
}

/** By code unit, not by locale, so that every device agrees on the order. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

/** Reads into data of unknown shape; undefined where the path does not exist. */
export function getField(value: unknown, ...path: (string | number)[]): unknown {
  return path.reduce((item, key) => (isObject(item) ? item[key] : undefined), value);
}
