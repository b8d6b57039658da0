import type { JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { avatarFor } from '../../components/Avatar.tsx';
import { Button, LinkButton } from '../../components/Button.tsx';
import { Faces } from '../../components/Faces.tsx';
import { LawnCard } from '../../components/lawn/LawnCard.tsx';
import { startLive } from '../../domain/records/fixture-changes.ts';
import { dayOfRound } from '../../domain/tournaments/match-days.ts';
import { nextFixtureOf } from '../../domain/tournaments/next-fixture.ts';
import { GAMES } from '../../games/registry.ts';
import { formatWeekday } from '../../i18n/days.ts';
import { leagueText } from '../../i18n/leagues.ts';
import { watchText as t } from '../../i18n/watch.ts';
import { today } from '../../platform/calendar.ts';
import { href } from '../../platform/paths.ts';
import { useClub } from '../../store/club/club.ts';
import { syncStore } from '../../store/sync/status.ts';
import { newMatchInputs } from '../../store/tournaments/fixtures.ts';
import { useStore } from '../../store/use-store.ts';
import { forFixture, runChanges } from '../tournaments/confirm.ts';
import { tournamentRoute } from '../tournaments/scope.ts';
import { fixtureTitle, joined, matchName } from '../tournaments/words.ts';

function dayHeading(day: string): string {
  return day < today() ? leagueText.matchLeft : leagueText.playNextOn(formatWeekday(day, today()));
}

/** The match that a tournament has called this member to, or their next in a league. */
export function NextMatch(): JSX.Element | null {
  const { route } = useLocation();
  const club = useClub();
  const player = useStore(syncStore, (status) => status.club?.membership.player);
  const next = club && player && nextFixtureOf(club, player, today());
  if (!club || !next) return null;
  const { view, fixture, otherDay } = next;
  const scope = { club, view };
  const faces = fixture.sides.map(({ entrants }) =>
    (entrants ?? [])
      .flatMap(({ players }) => players.flatMap((id) => club.memberOf.get(id) ?? []))
      .map(({ name, records }) => avatarFor(name, records[0])),
  );
  const score = (): void => {
    const made = newMatchInputs();
    const start = forFixture(fixture, (current, due) => startLive(current, due, made));
    runChanges(view.id, start, { onDone: () => route(href(`/game/${made.id}`)) });
  };
  return (
    <div data-news class="peer">
      <LawnCard grass="edge" class="flex flex-col gap-2.5 rounded-3xl p-4 lg:p-6">
        <p class="font-semibold text-sm">
          {joined(
            view.settings.name,
            fixtureTitle(view, fixture),
            fixture.time ?? dayOfRound(view, fixture.round)?.time,
          )}
        </p>
        <h2 class="text-balance font-extrabold text-3xl leading-[1.05] lg:text-5xl">
          {otherDay
            ? dayHeading(otherDay)
            : t.playNext[GAMES[view.game]?.place ?? 'court'](fixture.court)}
        </h2>
        <p class="flex items-center gap-2 font-semibold leading-tight">
          <Faces people={faces.flat().slice(0, 4)} class="text-sm" />
          <span class="min-w-0">{matchName(scope, fixture)}</span>
        </p>
        {fixture.queued && !otherDay && <p class="text-sm">{t.whenFree}</p>}
        {otherDay ? (
          <LinkButton to={tournamentRoute(view.id)} size="large">
            {leagueText.openLeague}
          </LinkButton>
        ) : (
          <Button data-once tone="accent" size="large" onClick={score}>
            {t.scoreMatch}
          </Button>
        )}
      </LawnCard>
    </div>
  );
}
