import type { JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { Button, LinkButton } from '../../components/Button.tsx';
import { MessagePage } from '../../components/Page.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { mark } from '../../domain/tournaments/commands.ts';
import { clubText } from '../../i18n/club.ts';
import {
  tournamentListText as t,
  tournamentPlayText,
  tournamentText,
} from '../../i18n/tournaments.ts';
import { clubStore, useClub } from '../../store/club/club.ts';
import { useIsOrganiser } from '../../store/sync/role.ts';
import { useLoggedCalls } from '../../store/tournaments/calls.ts';
import { useStore } from '../../store/use-store.ts';
import { OrganisersOnly } from '../OrganisersOnly.tsx';
import { runCommand } from './confirm.ts';
import { NewTournament } from './form/NewTournament.tsx';
import { BigScreen } from './output/BigScreen.tsx';
import { loadGames, tournamentRoute } from './scope.ts';
import { Tournament } from './Tournament.tsx';
import { TournamentList } from './TournamentList.tsx';
import '../club/club.css';
import './tournaments.css';

interface Address {
  id?: string;
  section?: string;
}

export default function TournamentsScreen({ id, section = 'play' }: Address): JSX.Element | null {
  const { from = '' } = useLocation().query;
  const club = useClub();
  const incomplete = useStore(clubStore, (state) => state.incomplete);
  const isOrganiser = useIsOrganiser();
  const games = useLoaded(loadGames, []);
  useLoggedCalls(club?.tournaments.get(id ?? ''));
  if (!club || !games) return null;
  if (!id)
    return (
      <TournamentList club={club} incomplete={incomplete && clubText.incomplete[incomplete]} />
    );
  if (id === 'new') {
    if (!isOrganiser) return <OrganisersOnly />;
    return (
      <NewTournament key={from} club={club} games={games} model={club.tournaments.get(from)} />
    );
  }

  const view = club.tournaments.get(id);
  const game = games.get(view?.game ?? '');
  const toList = <LinkButton to={tournamentRoute()}>{tournamentText.all}</LinkButton>;
  if (!view || !game) {
    return (
      <MessagePage
        icon="trophy"
        title={t.missing}
        help={incomplete ? clubText.incomplete[incomplete] : t.missingHelp}
      >
        {toList}
      </MessagePage>
    );
  }
  if (view.deleted) {
    const { deleted, deletedHelp, restore } = tournamentPlayText;
    return (
      <MessagePage icon="trash" title={deleted} help={deletedHelp}>
        {isOrganiser && <Button onClick={() => runCommand(id, mark('restored'))}>{restore}</Button>}
        {toList}
      </MessagePage>
    );
  }
  const scope = { club, view };
  if (section === 'display') return <BigScreen scope={scope} />;
  return <Tournament key={id} scope={scope} game={game} section={section} />;
}
