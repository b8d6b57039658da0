import type { JSX } from 'preact';
import { LinkButton } from '../../../components/Button.tsx';
import { Notice } from '../../../components/Notice.tsx';
import { COURT_LIMITS } from '../../../domain/records/sync/courts.ts';
import { dueFixtures } from '../../../domain/tournaments/view.ts';
import { deskText as t } from '../../../i18n/courts.ts';
import { punctuation } from '../../../i18n/play.ts';
import { syncText } from '../../../i18n/sync.ts';
import { useCourtStates } from '../../../store/courts/desk.ts';
import type { ScopeProps } from '../scope.ts';
import { placeName, playedText } from '../words.ts';

/** For a club's desk: the courts that have gone quiet, and games that were left with no fixture. */
export function CourtNotices({ scope: { club, view } }: ScopeProps): JSX.Element {
  const inUse = new Set(dueFixtures(view).map(({ court }) => court));
  const quiet = useCourtStates(view.id).filter(
    ({ court, silentSeconds = 0 }) =>
      inUse.has(court) && silentSeconds >= COURT_LIMITS.quietSeconds,
  );
  const isOpen = (fixture: string): boolean =>
    view.fixtures.some(({ id, result, match }) => id === fixture && !result && !match);
  // Once its fixture is played again, the court has clearly heard.
  const stranded = view.voided.filter(({ finished, fixture }) => !finished && isOpen(fixture));
  return (
    <>
      {quiet.map(({ court, silentSeconds = 0 }) => (
        <Notice
          key={court}
          text={t.quiet(placeName(view, court), Math.floor(silentSeconds / 60))}
        />
      ))}
      {stranded.map((match) => (
        <Notice key={match.id} text={punctuation.labelled(t.stranded, playedText(club, match))}>
          <LinkButton to={`/replay/${match.id}`}>{syncText.details}</LinkButton>
        </Notice>
      ))}
    </>
  );
}
