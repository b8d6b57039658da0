import type { ShownScope } from '../scope.ts';
import { entrantName } from '../words.ts';

/** `short`: a person or a pair. `long`: a team that goes by its players. `longest`: six long names. */
export type NameLength = 'short' | 'long' | 'longest';

/** Chinese, Japanese and Korean signs and emoji take the room of two letters. */
const WIDE = /[\u1100-\u11ff\u2e80-\ud7af\uff00-\uff60\u{1f300}-\u{3ffff}]/gu;

/** How much room the names need, which decides how much goes on a page that cannot scroll. */
export function nameLength({ club, view }: ShownScope): NameLength {
  const letters = view.entrants.map((one) => entrantName(club, one).replace(WIDE, 'nn').length);
  const most = Math.max(0, ...letters);
  return most <= 32 ? 'short' : most <= 130 ? 'long' : 'longest';
}
