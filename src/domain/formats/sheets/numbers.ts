import type { Bounds } from '../../club/limits.ts';

export const ANY_COUNT: Bounds = { min: 0, max: Infinity };

const THOUSANDS = /^([1-9]\d?)[ .,'’](\d{3})(?:[.,](\d+))?$/;
const DECIMAL = /^\d+(?:[.,]\d*)?(?:e\+?\d+)?$/i;

/** What a number could mean, the likelier first: "1,200" is 1200 in Japan and 1.2 in France. */
function readings(typed: string): number[] {
  const text = typed
    .normalize('NFKC')
    .trim()
    .replace(/^'?\+?|'$/g, '');
  const [, thousands, units, fraction = 0] = THOUSANDS.exec(text) ?? [];
  return [
    ...(thousands ? [Number(`${thousands}${units}.${fraction}`)] : []),
    ...(DECIMAL.test(text) ? [Number(text.replace(',', '.'))] : []),
  ];
}

/** A count such as "10" or "10,0". Null unless exactly one reading is whole and within bounds. */
export function parseCount(text: string, { min, max }: Bounds): number | null {
  const values = /^\d+$/.test(text) ? [Number(text)] : readings(text);
  const fitting = values.filter((value) => Number.isInteger(value) && value >= min && value <= max);
  return fitting.length === 1 ? (fitting[0] ?? null) : null;
}

/** A rating, which runs into the thousands and is rounded. */
export function parseRating(text: string, { min, max }: Bounds): number | null {
  const [value] = readings(text);
  return value !== undefined && value >= min && value <= max ? Math.round(value) : null;
}
