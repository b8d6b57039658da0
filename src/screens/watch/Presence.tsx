import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { personOf } from '../../domain/core/player.ts';
import { formatList } from '../../i18n/format.ts';
import { watchText as t } from '../../i18n/watch.ts';
import { readAllPlayers } from '../../store/saving/reading.ts';
import { newsStore } from '../../store/sync/news.ts';
import { useApp, useStore } from '../../store/use-store.ts';
import type { MatchDisplay } from '../match/match-display.ts';
import { Dot } from './Dot.tsx';

/** Those of a match's players who are online. A guest, or one who hides it, is simply not named. */
export function Presence({ shown: { view, sides } }: { shown: MatchDisplay }): JSX.Element | null {
  const { isHeard, online } = useStore(newsStore, (news) => news);
  const players = useApp((state) => state.players);
  // A member's own player may have been merged with the one in the seat.
  const lacksPlayers = online.some((id) => !players.has(id));
  useEffect(() => void (lacksPlayers && readAllPlayers().catch(() => 0)), [lacksPlayers]);

  const person = (id: string): string => personOf(players, id)?.id ?? id;
  const people = new Set(isHeard ? online.map(person) : []);
  const names = view.setup.sides.flatMap((ids, side) =>
    ids.flatMap((id, seat) => (people.has(person(id)) ? (sides[side]?.players[seat] ?? []) : [])),
  );
  if (names.length === 0) return null;
  return (
    <p data-testid="presence" class="flex items-center gap-1.5 px-2 text-accent text-sm leading-6">
      <Dot />
      <span class="truncate font-semibold">{t.online(formatList(names))}</span>
    </p>
  );
}
