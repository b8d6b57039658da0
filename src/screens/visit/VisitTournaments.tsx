import type { JSX } from 'preact';
import { Invitation } from '../../components/lawn/Invitation.tsx';
import { Page } from '../../components/Page.tsx';
import type { PublicTournaments } from '../../domain/tournaments/public.ts';
import { tournamentListText, tournamentText } from '../../i18n/tournaments.ts';
import { visitText as t } from '../../i18n/visit.ts';
import { TournamentCards } from '../tournaments/TournamentCard.tsx';
import { Answered } from './Answered.tsx';
import { NoClub } from './Closed.tsx';
import { peopleOf } from './scope.ts';

export function VisitTournaments(): JSX.Element {
  return (
    <Answered<PublicTournaments> route="/tournaments" missing={<NoClub />}>
      {({ tournaments, people }) => (
        <Page title={tournamentText.title}>
          {tournaments.length === 0 ? (
            <Invitation title={tournamentListText.empty} help={t.noTournamentsHelp} />
          ) : (
            <TournamentCards club={peopleOf(people)} tournaments={tournaments} />
          )}
        </Page>
      )}
    </Answered>
  );
}
