import type { JSX } from 'preact';
import { matchText as t } from '../../i18n/play.ts';
import type { MatchDisplay } from './match-display.ts';

/** Says that a match's tournament does not count it. */
export function ExclusionNote({
  shown: { exclusion },
}: {
  shown: MatchDisplay;
}): JSX.Element | null {
  return exclusion ? (
    <p class="font-semibold text-danger text-sm">{t.exclusions[exclusion]}</p>
  ) : null;
}
