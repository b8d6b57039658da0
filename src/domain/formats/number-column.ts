const RADIX = 16;
const MAX_DIGITS = 13;
const COLUMN = new RegExp(`^-?\\d+( [0-9a-f]+){0,${MAX_DIGITS}}$`);

/** Gives NaN for a row that it does not have. */
export type NumberColumn = (row: number) => number;

/** Any two such numbers differ by an amount that is exact, and has at most `MAX_DIGITS`. */
export function fitsColumn(value: unknown): value is number {
  return (
    typeof value === 'number' &&
    Number.isInteger(value) &&
    Math.abs(value) < RADIX ** MAX_DIGITS / 2
  );
}

/**
 * Whole numbers as their least, then the hexadecimal digits of what each adds to it: a word of all
 * the units, a word of all the sixteens, and so on. So 7, 5, 23 is `5 202 001`. A small alphabet
 * with few separators deflates well, and a constant column is just its value.
 */
export function makeColumn(numbers: readonly number[]): string {
  const least = numbers.reduce((a, b) => Math.min(a, b), numbers[0] ?? 0);
  const words = [String(least)];
  let rests = numbers.map((number) => number - least);
  while (rests.some((rest) => rest > 0)) {
    words.push(rests.map((rest) => (rest % RADIX).toString(RADIX)).join(''));
    rests = rests.map((rest) => Math.floor(rest / RADIX));
  }
  return words.join(' ');
}

/** Text that is not a column has no rows. */
export function parseColumn(text: string): NumberColumn {
  if (!COLUMN.test(text)) return () => Number.NaN;
  const [first, ...words] = text.split(' ');
  const least = Number(first);
  return (row) =>
    least +
    words.reduceRight((high, word) => high * RADIX + Number.parseInt(word.charAt(row), RADIX), 0);
}
