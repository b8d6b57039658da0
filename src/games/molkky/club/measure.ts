import { throwText as t } from '../../../i18n/progress.ts';
import type { Figure } from '../../game-figures.ts';
import { ENOUGH_THROWS } from '../rules/finishing.ts';

/** Points, misses or finishes, over some throws. */
export interface Measure {
  sum: number;
  throws: number;
}

/** The mean for each throw, beside the club's. Neither is given from too few throws. */
export function figureOf(
  label: string,
  format: (mean: number) => string,
  own: Measure,
  club: Measure,
): Figure {
  const mean = ({ sum, throws }: Measure): string | undefined =>
    throws >= ENOUGH_THROWS ? format(sum / throws) : undefined;
  const value = mean(own);
  return {
    label,
    value: value ?? null,
    sample: t.throws(own.throws),
    ...(value ? { club: mean(club) } : { lack: t.tooFew }),
  };
}
