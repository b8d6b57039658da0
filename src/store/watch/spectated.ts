import { foldWith, type MatchView } from '../../domain/core/fold.ts';
import type { Player } from '../../domain/core/player.ts';
import { byId } from '../../domain/records/kinds.ts';
import { afterUpdate, type Watched, type WatchUpdate } from '../../domain/records/sync/watching.ts';
import { rulesFor } from '../rules.ts';

/** A match that is only watched. It is kept in memory, and nowhere else. */
export interface Spectated {
  watched: Watched;
  view: MatchView;
  players: ReadonlyMap<string, Player>;
}

/** Null while the server has no such match. */
export function takeMatch(
  before: Spectated | null | undefined,
  update: WatchUpdate | null,
): Spectated | null {
  if (!update) return null;
  const watched = afterUpdate(before?.watched, update);
  return {
    watched,
    view: foldWith(rulesFor, { id: watched.id, events: watched.events }, before?.view),
    players: before && !update.players ? before.players : byId(watched.players),
  };
}

export function takeMatches(before: Spectated[] | undefined, updates: WatchUpdate[]): Spectated[] {
  const known = new Map(before?.map((one) => [one.view.id, one]));
  return updates.flatMap((update) => takeMatch(known.get(update.id), update) ?? []);
}
