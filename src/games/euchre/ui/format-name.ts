import { euchreText as t } from '../../../i18n/other-games.ts';
import type { EuchreOptions } from '../rules/options.ts';

/** "To 10", or "8 hands". */
export function formatName(options: EuchreOptions): string {
  const length = 'target' in options ? t.to(options.target) : t.hands(options.hands);
  return options.loners ? t.withLoners(length) : length;
}
