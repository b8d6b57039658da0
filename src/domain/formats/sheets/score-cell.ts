import { parseCount } from './numbers.ts';

const DASH = /[-–—−ー:対x]/;
const LIST_MARK = /[+|/;,、& ]+/;
/** No score is this long, and a cell may be. */
const LONGEST = 300;

function numbersOf(parts: readonly string[], max: number): number[] | null {
  const numbers = parts.map((part) => parseCount(part, { min: 0, max }));
  return numbers.every((number) => number !== null) ? numbers : null;
}

/**
 * Everybody's score in one cell: "50-37", "50 : 37", "50+31+44", or set by set, "50-37, 44-50".
 * Gives, for each set, every side's score.
 */
export function parseScoreCell(typed: string, max = Infinity): number[][] | null {
  if (typed.length > LONGEST) return null;
  const whole = typed.normalize('NFKC');
  // Brackets hold the sets behind a total, or else a tie-break or a half-time score.
  const [, before, inner = ''] = /^([^(]*\d[^(]*)\(([^()]*)\)\s*$/.exec(whole) ?? [];
  const inBrackets = before ? parseSets(inner, max) : null;
  if (inBrackets && inBrackets.length > 1) return inBrackets;
  const sets = parseSets(whole.replace(/(?<=\d) ?\([^()]*\)/g, ''), max);
  const [tally, ...rest] = sets ?? [];
  const won = (side: number): number =>
    rest.filter((set) => set.every((score, other) => other === side || score < (set[side] ?? 0)))
      .length;
  return rest.length > 1 && tally?.every((count, side) => count === won(side)) ? rest : sets;
}

function parseSets(typed: string, max: number): number[][] | null {
  const text = typed
    .replace(/['"[\]()]/g, ' ')
    .replace(/\s+/g, ' ')
    .replace(/ ?([-–—−ー:対x]) ?/g, '$1')
    // A spreadsheet takes 50:37 for a time, and adds its seconds.
    .replace(/^ ?(\d+:\d\d):00$/, '$1')
    .trim();
  const readings = DASH.test(text)
    ? [text.split(LIST_MARK).map((set) => set.split(DASH)), [text.split(DASH)]]
    : [[text.split(/ ?[+|/;] ?|, /)], [text.split(LIST_MARK)]];
  for (const reading of readings) {
    const sets = reading.map((set) => numbersOf(set, max));
    const sides = sets[0]?.length ?? 0;
    if (sides > 1 && sets.every((set): set is number[] => set?.length === sides)) return sets;
  }
  return null;
}

/** What a spreadsheet makes of a typed 10-6: "2026-10-06", "06/10/2026", "6-Oct" or "10月6日". */
export function isScoreAsDate(text: string): boolean {
  return (
    text.length < 30 &&
    /^\d{4}[-/.]\d\d?[-/.]\d|^\d\d?[-/.]\d\d?[-/.]\d{4}|^\d\d?[-./ ]+\p{L}{3}|^\p{L}{3,}[-. ]+\d\d?$|\d月\d/u.test(
      text,
    )
  );
}
