import { lettersIn } from '../../../domain/core/names.ts';
import type { ShownScope } from '../scope.ts';
import { entrantName } from '../words.ts';

/** `short`: most people and pairs. `long`: up to two names of 40 letters. `longest`: in wide signs. */
export type NameLength = 'short' | 'long' | 'longest';

const SHORT = 32;

export const isLongName = (name: string): boolean => lettersIn(name) > SHORT;

/** How much room the names need, which decides how much goes on a page that cannot scroll. */
export function nameLength({ club, view }: ShownScope): NameLength {
  const letters = view.entrants.map((one) => lettersIn(entrantName(club, one)));
  const most = Math.max(0, ...letters);
  return most <= SHORT ? 'short' : most <= 130 ? 'long' : 'longest';
}
