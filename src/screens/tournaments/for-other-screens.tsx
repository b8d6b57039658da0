import type { JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { Button, LinkButton } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { Notice } from '../../components/Notice.tsx';
import { showToast } from '../../components/Toast.tsx';
import type { MatchView } from '../../domain/core/fold.ts';
import { type Exclusion, exclusionsIn } from '../../domain/tournaments/exclusions.ts';
import type { Fixture } from '../../domain/tournaments/fixture.ts';
import { courtText } from '../../i18n/courts.ts';
import { tournamentPlayText as t } from '../../i18n/tournaments.ts';
import { href } from '../../platform/paths.ts';
import { isCourt } from '../../platform/space.ts';
import { loadedClub, useClub } from '../../store/club/club.ts';
import type { Received } from '../../store/sharing/sharing.ts';
import { mayBeGameFor, takeLinked, UNKNOWN_PLAYERS } from './play/take-linked.tsx';
import { type TournamentScope, tournamentRoute } from './scope.ts';
import { matchName } from './words.ts';

export { watchClub } from '../../store/club/club.ts';
export { isHarmless } from '../../store/tournaments/fixtures.ts';
export { confirmedMarks } from './ask-voids.tsx';

export async function clubExclusions(): Promise<ReadonlyMap<string, Exclusion>> {
  return exclusionsIn(await loadedClub());
}

/** For the winner card of a tournament's match. The phone on a court does not hold the tournament. */
export function WayBack({ game }: { game: MatchView }): JSX.Element | null {
  const club = useClub();
  if (isCourt) {
    return (
      <LinkButton to="/" tone="accent" size="large" class="shrink-0">
        {courtText.nextMatch}
      </LinkButton>
    );
  }
  if (!club) return null;
  const view = club.tournaments.get(game.setup.fixture?.tournament ?? '');
  if (!view) return game.isVoid ? null : <Notice text={t.sendResult} />;
  const isDisputed = view.disputes.some(({ counting, waiting }) =>
    [...counting, ...waiting].some(({ id }) => id === game.id),
  );
  const isUndecided = view.fixtures.some(({ match, result }) => match?.id === game.id && !result);
  return (
    <>
      {(isDisputed || isUndecided) && (
        <Notice urgent text={isDisputed ? t.disputes.result : t.drawnGame} />
      )}
      <LinkButton to={tournamentRoute(view.id)} tone="accent" size="large" class="shrink-0">
        <Icon name="trophy" />
        {t.backTo(view.settings.name)}
      </LinkButton>
    </>
  );
}

/** The match that a finished game would settle: the one that it names, or else the next of its sides. */
function fixtureFor(
  { club, view }: TournamentScope,
  game: MatchView,
  received: Received,
): Fixture | undefined {
  const named = game.setup.fixture;
  const isLinked = [...club.tournaments.values()].some(({ context: { matches, marked } }) =>
    [...matches.filter(({ finished }) => finished), ...marked].some(({ id }) => id === game.id),
  );
  if (
    view.status !== 'running' ||
    view.deleted ||
    game.status !== 'finished' ||
    game.isVoid ||
    isLinked
  )
    return undefined;
  const isNamed = ({ id, meeting }: Fixture): boolean =>
    !named ||
    (named.tournament === view.id && named.id === id && (named.meeting ?? meeting) === meeting);
  return view.rounds
    .flatMap(({ fixtures }) => fixtures)
    .filter((fixture) => !fixture.result && isNamed(fixture))
    .find((fixture) => mayBeGameFor({ club, view, fixture, game }, received));
}

/** For an opened link: offers each game that a running tournament is waiting for. */
export function ResultOffers({ received }: { received: Received }): JSX.Element | null {
  const club = useClub();
  const { route } = useLocation();
  if (!club) return null;
  const offers = [...club.tournaments.values()].flatMap((view) =>
    received.views.flatMap((game) => {
      const fixture = fixtureFor({ club, view }, game, received);
      if (!fixture) return [];
      const take = async (): Promise<void> => {
        const done = (): void => route(href(tournamentRoute(view.id)));
        const problem = await takeLinked({ club, view, fixture, game }, received, done);
        if (problem) showToast(problem === UNKNOWN_PLAYERS ? t.noSuchGame : problem);
      };
      return (
        <Notice
          key={view.id + game.id}
          text={t.offer(matchName({ club, view }, fixture), view.settings.name)}
        >
          <Button tone="accent" data-once onClick={take}>
            {t.take}
          </Button>
        </Notice>
      );
    }),
  );
  return <>{offers}</>;
}
