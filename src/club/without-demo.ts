import { type Match, setupOf } from '../core/match.ts';
import { isDemo, type Player } from '../core/player.ts';

/** Leaves out the games between demo people, and the demo people whom no other game needs. */
export function withoutDemo(
  players: readonly Player[],
  matches: readonly Match[],
): { players: Player[]; matches: Match[] } {
  const demo = new Set(players.filter(isDemo).map(({ id }) => id));
  const lineupOf = (match: Match): string[] => setupOf(match).sides.flat();
  const real = matches.filter((match) => !lineupOf(match).every((id) => demo.has(id)));
  const needed = new Set(real.flatMap(lineupOf));
  return { players: players.filter(({ id }) => !demo.has(id) || needed.has(id)), matches: real };
}
