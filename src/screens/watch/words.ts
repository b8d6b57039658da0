import { GAMES } from '../../games/registry.ts';
import { locale } from '../../i18n/format.ts';
import { watchText as t } from '../../i18n/watch.ts';
import type { Spectated } from '../../store/watch/spectated.ts';

/** Such as "Court 2". */
export function placeOf({ watched: { court }, view }: Spectated): string | undefined {
  return court ? t.places[GAMES[view.setup.game]?.place ?? 'court'](court) : undefined;
}

/** Such as "3 minutes ago". */
export function agoText(seconds: number): string {
  if (seconds < 60) return t.justNow;
  const format = new Intl.RelativeTimeFormat(locale());
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return format.format(-minutes, 'minute');
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? format.format(-hours, 'hour') : format.format(-Math.floor(hours / 24), 'day');
}
