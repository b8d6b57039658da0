import type { JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { Button, LinkButton } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { Notice } from '../../components/Notice.tsx';
import { showToast } from '../../components/Toast.tsx';
import type { MatchView } from '../../core/fold.ts';
import { tournamentPlayText as t } from '../../i18n/tournament-play.ts';
import { href } from '../../platform/paths.ts';
import { loadedClub, useClub } from '../../store/club.ts';
import type { Received } from '../../store/sharing.ts';
import type { Fixture } from '../../tournaments/fixture.ts';
import type { TournamentView } from '../../tournaments/view.ts';
import { isGameFor, takeLinked } from './play/take-linked.ts';
import { tournamentRoute } from './scope.ts';
import { matchName } from './words.ts';

export { confirmMatch, confirmReceived } from './confirm.tsx';
export { reportVoidsSince, watchVoids } from './void-report.tsx';

export async function readVoidIds(): Promise<ReadonlySet<string>> {
  const { matches } = await loadedClub();
  return new Set(matches.flatMap(({ id, standing }) => (standing === 'void' ? id : [])));
}

/** For the winner card of a tournament's match. The phone on a court does not hold the tournament. */
export function WayBack({ game }: { game: MatchView }): JSX.Element | null {
  const club = useClub();
  if (!club) return null;
  const view = club.tournaments.get(game.setup.fixture?.tournament ?? '');
  if (!view) return <Notice text={t.sendResult} />;
  const isVoid = view.voided.some(({ id }) => id === game.id);
  const isUndecided = view.fixtures.some(({ match, result }) => match?.id === game.id && !result);
  return (
    <>
      {(isVoid || isUndecided) && <Notice urgent text={isVoid ? t.voidGame : t.drawnGame} />}
      <LinkButton to={tournamentRoute(view.id)} tone="accent" size="large" class="shrink-0">
        <Icon name="trophy" />
        {t.backTo(view.settings.name)}
      </LinkButton>
    </>
  );
}

/** The match that a finished game would settle: the one that it names, or else the next of its sides. */
function fixtureFor(view: TournamentView, game: MatchView): Fixture | undefined {
  const named = game.setup.fixture;
  const isCounted = view.fixtures.some(({ match, result }) => result && match?.id === game.id);
  if (view.status !== 'running' || view.deleted || game.status !== 'finished' || isCounted)
    return undefined;
  return view.rounds
    .flatMap(({ fixtures }) => fixtures)
    .filter(
      ({ id, result }) => !result && (!named || (named.tournament === view.id && named.id === id)),
    )
    .find((fixture) => isGameFor(view, fixture, game));
}

/** For an opened link: offers each game that a running tournament is waiting for. */
export function ResultOffers({ received }: { received: Received }): JSX.Element | null {
  const club = useClub();
  const { route } = useLocation();
  if (!club) return null;
  const offers = [...club.tournaments.values()].flatMap((view) =>
    received.views.flatMap((game) => {
      const fixture = fixtureFor(view, game);
      if (!fixture) return [];
      const take = async (): Promise<void> => {
        const done = (): void => route(href(tournamentRoute(view.id)));
        const problem = await takeLinked([view, fixture], [received, game], done);
        if (problem) showToast(problem);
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
