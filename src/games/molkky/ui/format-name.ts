import { molkkyText as t } from '../../../i18n/molkky.ts';
import type { MolkkyOptions } from '../rules/options.ts';

/** Such as "Best of 3". Empty for one set, which needs no name. */
export function formatName({ match }: Pick<MolkkyOptions, 'match'>): string {
  if (!match) return '';
  return match.type === 'molkkout' ? t.molkkout : t.formats[match.type](match.sets);
}
