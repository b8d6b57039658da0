import type { JSX } from 'preact';
import { Avatar } from '../../components/Avatar.tsx';
import { LinkButton } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { CARD } from '../../components/Page.tsx';
import { historyText as t } from '../../i18n/results.ts';
import { href } from '../../platform/paths.ts';
import { runningTournaments } from '../../store/tournaments/running.ts';
import { useApp } from '../../store/use-store.ts';
import { useToday } from '../history/use-session-games.ts';
import { standingsOf } from '../match/standings.ts';
import { ShareButton } from '../share/ShareButton.tsx';

const LEADERS = 3;

function Results(): JSX.Element | null {
  const games = useToday();
  const players = useApp((state) => state.players);
  if (games.length === 0) return null;
  const winners = standingsOf(games, players).filter(({ wins }) => wins > 0);
  return (
    <section aria-label={t.today} class={`${CARD} grid grid-cols-1 gap-2`}>
      <h2 class="font-bold text-lg">
        {t.today} <span class="font-normal text-base text-muted">· {t.games(games.length)}</span>
      </h2>
      {winners.slice(0, LEADERS).map((row) => (
        <p key={row.player} class="flex items-center gap-2">
          <Avatar person={row} class="size-8 text-xs" />
          <bdi class="mr-auto min-w-0 font-semibold">{row.name}</bdi>{' '}
          <b class="shrink-0">{t.wins(row.wins)}</b>
        </p>
      ))}
      <div class="flex flex-wrap gap-2 *:grow">
        <ShareButton tone="plain" games={games} players={players} />
        <LinkButton to="/history">{t.allResults}</LinkButton>
      </div>
    </section>
  );
}

/** The tournaments under way, and the wins of the current session. */
export function Today(): JSX.Element {
  return (
    <div class="grid grid-cols-1 gap-3 empty:hidden">
      {runningTournaments().map(({ id, name, done, total }) => (
        <a
          key={id}
          href={href(`/tournaments/${id}`)}
          class={`${CARD} flex items-center gap-3 active:bg-raised`}
        >
          <Icon name="trophy" class="size-7 text-accent" />
          <span class="min-w-0 grow leading-tight">
            <bdi class="block font-bold text-lg">{name}</bdi>{' '}
            <span class="text-muted text-sm">{t.underWay(done, total)}</span>
          </span>
          <Icon name="next" />
        </a>
      ))}
      <Results />
    </div>
  );
}
