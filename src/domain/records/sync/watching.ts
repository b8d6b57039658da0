// What a spectator is sent of one match. docs/reference/live.md describes it.
import type { MatchView } from '../../core/fold.ts';
import { hashId } from '../../core/ids.ts';
import { logHash } from '../../core/log-content.ts';
import type { MatchLog } from '../../core/match.ts';
import { type Player, personOf, playerStatus } from '../../core/player.ts';
import type { Seconds } from '../../core/record.ts';
import { linkContents } from '../link-contents.ts';

export interface Watched {
  id: string;
  events: MatchLog;
  players: Player[];
  /** When the server last had news of it, while it is in play. */
  heardAt?: Seconds;
  /** Of a tournament's match. */
  court?: number;
}

/** `events` follow the first `from` that the spectator has. `players` come only if they are others. */
export interface WatchUpdate extends Omit<Watched, 'players'> {
  from: number;
  players?: Player[];
}

/** What a share link would hold, without a deleted player's name. */
export function watchedOf(view: MatchView, known: ReadonlyMap<string, Player>): Watched {
  const { match, player } = linkContents([view], known);
  const isShown = ({ id }: Player): boolean => {
    const person = personOf(known, id);
    return person !== undefined && playerStatus(person) !== 'deleted';
  };
  return { id: view.id, events: match[0]?.events ?? [], players: player.filter(isShown) };
}

/** Says what its holder has, so that any process can go on from there. */
export function markOf({ events, players, heardAt = 0, court = 0 }: Watched): string {
  const people = hashId(JSON.stringify(players));
  return [events.length, logHash(events), people, heardAt, court].join('.');
}

/** A log that has not only grown, as when a reason is taken back, is sent whole. */
export function updateSince(watched: Watched, known: string): WatchUpdate {
  const { events, players, ...rest } = watched;
  const [length, hash, people] = known.split('.');
  const head = events.slice(0, Number(length) || 0);
  const from = logHash(head) === hash ? head.length : 0;
  const hasPlayers = from > 0 && people === hashId(JSON.stringify(players));
  return { ...rest, from, events: events.slice(from), ...(!hasPlayers && { players }) };
}

export function afterUpdate(before: Watched | undefined, update: WatchUpdate): Watched {
  const { from, events, players = before?.players ?? [], ...rest } = update;
  const kept = before?.events.slice(0, from) ?? [];
  if (kept.length !== from) throw new Error('The update follows events that are not here');
  return { ...rest, events: [...kept, ...events], players };
}

/** What a member's page hears. Each part comes only if it has changed. */
export interface News {
  /** There is something to pull. */
  counter?: number;
  /** The players of the members who are online and do not hide it. */
  online?: string[];
}
