import type { JSX } from 'preact';
import { useLoaded } from '../../components/use-loaded.ts';
import { isOn } from '../../store/club/preferences.ts';
import type { MatchDisplay } from '../match/match-display.ts';

/** Nothing until somebody has opened the club, and a winner card never fails for want of it. */
export function useClubPart(shown: MatchDisplay): JSX.Element | undefined {
  const club = useLoaded(
    () =>
      isOn('club-opened') ? import('../club/RatingChanges.tsx').catch(() => undefined) : undefined,
    [],
  );
  return club && <club.RatingChanges shown={shown} />;
}
