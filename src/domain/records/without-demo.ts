import { type Match, type Setup, setupOf } from '../core/match.ts';
import { isDemo, type Player } from '../core/player.ts';
import type { Lineup, Tournament } from '../tournaments/tournament.ts';

export interface InTournaments {
  /** Everybody who has been entered. */
  players: string[];
  holds(match: Pick<Setup, 'fixture'>): boolean;
}

/** A tournament is the user's own work, so it keeps its entrants and results, demo or not. */
export function heldBy(tournaments: Iterable<Tournament> = []): InTournaments {
  const standing = [...tournaments].filter(
    ({ events }) =>
      events.findLast(({ type }) => type === 'deleted' || type === 'restored')?.type !== 'deleted',
  );
  const ids = new Set(standing.map(({ id }) => id));
  const lineups = standing
    .flatMap(({ events }) => events)
    .flatMap((event): Lineup[] =>
      event.type === 'entered' ? event.entries : event.type === 'lineupChanged' ? [event] : [],
    );
  return {
    players: lineups.flatMap(({ players }) => players),
    holds: ({ fixture }) => ids.has(fixture?.tournament ?? ''),
  };
}

/** Leaves out the games between demo people, and the demo people whom nothing else needs. */
export function withoutDemo(
  players: readonly Player[],
  matches: readonly Match[],
  tournaments?: readonly Tournament[],
): { players: Player[]; matches: Match[] } {
  const demo = new Set(players.filter(isDemo).map(({ id }) => id));
  const held = heldBy(tournaments);
  const lineupOf = (match: Match): string[] => setupOf(match).sides.flat();
  const real = matches.filter(
    (match) => !lineupOf(match).every((id) => demo.has(id)) || held.holds(setupOf(match)),
  );
  const needed = new Set(real.flatMap(lineupOf).concat(held.players));
  return { players: players.filter(({ id }) => !demo.has(id) || needed.has(id)), matches: real };
}
