import type { JSX } from 'preact';
import { matchText as t } from '../../i18n/play.ts';
import type { MatchDisplay } from './shown.ts';

/** Says that a match's tournament does not count it. */
export function RulingNote({ shown: { ruling } }: { shown: MatchDisplay }): JSX.Element | null {
  return ruling ? <p class="font-semibold text-danger text-sm">{t.rulings[ruling]}</p> : null;
}
