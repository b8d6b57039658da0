import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { LinkButton } from '../../../components/Button.tsx';
import { leaveForm } from '../../../components/leave-form.ts';
import { Notice } from '../../../components/Notice.tsx';
import { useLoaded } from '../../../components/use-loaded.ts';
import type { ClubWithTournaments } from '../../../domain/tournaments/in-club.ts';
import { nightsOf, nightUnderWay } from '../../../domain/tournaments/night/tonight.ts';
import { clubText } from '../../../i18n/club.ts';
import { nightText as t } from '../../../i18n/night.ts';
import { today } from '../../../platform/calendar.ts';
import { href } from '../../../platform/paths.ts';
import { IDLE_LIMIT } from '../../../storage/device/play-session.ts';
import { now } from '../../../store/clock-and-ids.ts';
import { loadGames, tournamentRoute } from '../../tournaments/scope.ts';
import { GamePicker } from '../GamePicker.tsx';
import { SubPage } from '../SubPage.tsx';
import { type ClubScope, clubRoute } from '../scope.ts';
import { BeginNight } from './BeginNight.tsx';
import '../../tournaments/tournaments.css';

const MOST_NOTICES = 3;

interface ClubNightProps {
  scope: ClubScope;
  club: ClubWithTournaments;
}

/** Leads to the night that is under way, or else begins one. */
export default function ClubNight({ scope, club }: ClubNightProps): JSX.Element | null {
  const { query, route } = useLocation();
  const games = useLoaded(loadGames, []);
  const nights = nightsOf(club.tournaments.values());
  const asked = nights.filter(({ game }) => !query.game || game === scope.game);
  const current = nightUnderWay(asked, today(), now() - IDLE_LIMIT)?.id;
  // Only on arriving: a night from another phone must not take away a form that is half filled in.
  const arrival = useRef<{ game: string; night?: string } | null>(null);
  if (arrival.current?.game !== scope.game) arrival.current = { game: scope.game, night: current };
  const { night } = arrival.current;
  const open = (id: string): void => leaveForm(route, href(tournamentRoute(id)));
  useLayoutEffect(() => {
    if (night) open(night);
  }, [night]);

  const parts = games?.get(scope.game);
  if (night || !parts) return null;
  return (
    <SubPage title={clubText.night} back={clubRoute(scope.game)}>
      <GamePicker scope={scope} />
      {nights
        .filter(({ status }) => status === 'running')
        .slice(0, MOST_NOTICES)
        .map(({ id, settings }) => (
          <Notice key={id} text={t.notEnded(settings.name)}>
            <LinkButton to={tournamentRoute(id)}>{t.open}</LinkButton>
          </Notice>
        ))}
      <BeginNight
        key={scope.game}
        scope={scope}
        parts={parts}
        last={nights.find(({ game }) => game === scope.game)?.settings}
        onBegun={open}
      />
    </SubPage>
  );
}
