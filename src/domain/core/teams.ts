import { minBy, partition, sumBy } from 'es-toolkit';
import { compareText } from './content.ts';
import { LIMITS } from './limits.ts';
import { checkName, nameKey } from './names.ts';
import { shuffled } from './order.ts';
import { ok, type Result, refuse } from './result.ts';

/** A team in the lobby, before it is a side of a match. */
export interface Team {
  /** As typed. Empty for a team that goes by its players' names. */
  name: string;
  /** Their ids. */
  players: string[];
}

/** The same for the same names, in whatever order they stand. */
export function sideKey(names: readonly string[]): string {
  return names.map(nameKey).sort(compareText).join('\n');
}

/**
 * Brings teams in step with the roster and its order. A newcomer joins the smallest team. A team
 * whose players have all left is dropped or, where two are needed, gets half of those who remain.
 */
export function seatInTeams(roster: readonly string[], teams: readonly Team[]): Team[] {
  const teamOf = new Map(
    teams.flatMap(({ players }, team) => players.map((id) => [id, team] as const)),
  );
  const membersOf = (team: number): string[] => roster.filter((id) => teamOf.get(id) === team);
  const sizes = teams.map((_, team) => membersOf(team).length);
  for (const id of roster) {
    if (teamOf.has(id)) continue;
    const smallest = sizes.indexOf(Math.min(...sizes));
    teamOf.set(id, smallest);
    sizes[smallest] = (sizes[smallest] ?? 0) + 1;
  }
  // One that the user has emptied stays, since they are about to fill it.
  const kept = teams.flatMap(({ name, players }, team) =>
    sizes[team] || players.length === 0 ? { name, players: membersOf(team) } : [],
  );
  return kept.length < LIMITS.minSides ? dealTeams(roster, LIMITS.minSides, kept) : kept;
}

/** Deals the players out in turn, so that sizes differ by one at most. Teams keep their names. */
export function dealTeams(players: readonly string[], count: number, old: readonly Team[]): Team[] {
  return Array.from({ length: count }, (_, team) => ({
    name: old[team]?.name ?? '',
    players: players.filter((_, index) => index % count === team),
  }));
}

export interface DrawOptions {
  /** The players to spread over the teams, such as children. */
  apart?: readonly string[];
  /** With it, the teams come out as even in strength as a simple draft makes them. */
  strength?: (player: string) => number;
}

export function drawTeams(
  teams: readonly Team[],
  random: () => number,
  { apart = [], strength = () => 0 }: DrawOptions = {},
): Team[] {
  const everybody = shuffled(
    teams.flatMap(({ players }) => players),
    random,
  );
  const [spread, others] = partition(everybody, (id) => apart.includes(id));
  const drawn = dealTeams(spread, teams.length, teams);
  // Those who are spread count for less than nothing, so their teams get the strongest of the others.
  const total = ({ players }: Team): number =>
    sumBy(players, (id) => (apart.includes(id) ? -1 : strength(id)));
  const size = Math.floor(everybody.length / teams.length);
  for (const id of others.sort((a, b) => strength(b) - strength(a))) {
    const under = (limit: number): Team[] => drawn.filter(({ players }) => players.length < limit);
    (minBy(under(size), total) ?? minBy(under(size + 1), total))?.players.push(id);
  }
  return drawn;
}

export function moveToTeam(teams: readonly Team[], player: string, to: number): Team[] {
  return teams.map(({ name, players }, team) => ({
    name,
    players: [...players.filter((other) => other !== player), ...(team === to ? [player] : [])],
  }));
}

/** The teams that have players, in the order of their first players on the roster. */
export function inPlayingOrder(roster: readonly string[], teams: readonly Team[]): Team[] {
  const rank = ({ players }: Team): number => roster.indexOf(players[0] ?? '');
  return teams.filter(({ players }) => players.length > 0).sort((a, b) => rank(a) - rank(b));
}

/** Names as they are stored: tidied, and null where nothing was typed. */
export function readTeamNames(
  typed: readonly string[],
): Result<(string | null)[], 'tooLong' | 'duplicate'> {
  const names: (string | null)[] = [];
  for (const text of typed) {
    const taken = names.filter((name) => name !== null);
    const checked = checkName(text, taken);
    if (!checked.ok && checked.code !== 'empty') return refuse(checked.code);
    names.push(checked.ok ? checked.value : null);
  }
  return ok(names);
}
