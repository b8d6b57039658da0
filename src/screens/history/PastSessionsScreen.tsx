import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { Invitation } from '../../components/lawn/Invitation.tsx';
import { CARD, Page } from '../../components/Page.tsx';
import type { PlaySession } from '../../domain/formats/saved-session.ts';
import { formatDate, formatList, formatTime } from '../../i18n/format.ts';
import { historyText as t } from '../../i18n/results.ts';
import { href } from '../../platform/paths.ts';
import { useApp } from '../../store/use-store.ts';
import { standingsOf } from '../match/standings.ts';
import { usePastSessions } from './use-past-sessions.ts';
import { useSessionGames } from './use-session-games.ts';

const PAGE = 12;

function SessionLink({ session }: { session: PlaySession }): JSX.Element | null {
  const { shown, absences, missing } = useSessionGames(session.matches);
  const players = useApp((state) => state.players);
  const games = shown?.filter(({ view }) => !view.deleted);
  if (!games || (games.length === 0 && !absences.includes('newer'))) return null;

  const leaders = standingsOf(games, players).filter(({ place, wins }) => place === 1 && wins > 0);
  const summary = [
    formatTime(session.startedAt),
    t.games(games.length),
    missing.length === 0 &&
      leaders[0] &&
      t.mostWins(formatList(leaders.map(({ name }) => name)), t.wins(leaders[0].wins)),
  ];
  return (
    <li>
      <a
        href={href(`/history/past/${session.id}`)}
        class={`${CARD} flex items-center gap-2 active:bg-raised`}
      >
        <span class="min-w-0 grow">
          <b class="block text-lg">{formatDate(session.startedAt)}</b>{' '}
          <span class="line-clamp-2 text-muted text-sm">{summary.filter(Boolean).join(' · ')}</span>
        </span>
        <Icon name="next" />
      </a>
    </li>
  );
}

export default function PastSessionsScreen(): JSX.Element {
  const sessions = usePastSessions();
  const [count, setCount] = useState(PAGE);
  return (
    <Page title={t.past}>
      {sessions?.length === 0 && <Invitation title={t.noPast} help={t.noPastHelp} />}
      <ul class="grid grid-cols-1 gap-2 md:grid-cols-2">
        {sessions?.slice(0, count).map((session) => (
          <SessionLink key={session.id} session={session} />
        ))}
      </ul>
      {sessions && sessions.length > count && (
        <Button onClick={() => setCount(count + PAGE)}>{t.more}</Button>
      )}
    </Page>
  );
}
