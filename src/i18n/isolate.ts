// A Hebrew or Arabic name in a sentence would take the figures and signs beside it into its own
// direction, so that "+11 → 22" reads backwards. Unicode's isolates prevent that, in a page, a
// canvas and a chat alike. They are for showing only: nothing stored or exported holds them.

export const OPEN = '\u2068';
export const CLOSE = '\u2069';

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Text with no right-to-left letters, or with all of them isolated already, stays as it is. */
export function isolate(text: string): string {
  if (!RIGHT_TO_LEFT.test(text)) return text;
  let depth = 0;
  for (const letter of text) {
    if (letter === OPEN) depth += 1;
    else if (letter === CLOSE) depth -= 1;
    else if (depth === 0 && RIGHT_TO_LEFT.test(letter)) return OPEN + text + CLOSE;
  }
  return text;
}

export function withoutIsolates(text: string): string {
  return text.replace(/[\u2068\u2069]/g, '');
}
