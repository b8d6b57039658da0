import { range } from 'es-toolkit';
import { bracketSize, seedOrder } from './bracket.ts';
import type { BracketSeat, Fixture } from './fixture.ts';
import { cheapestPairs } from './matching.ts';
import type { TournamentSettings } from './settings.ts';
import type { Entrant } from './tournament.ts';

/** Seeds are dealt to the groups in snake order. A late entry joins the group that it was given, or the smallest. */
export function dealGroups(entrants: readonly Entrant[], count: number): Entrant[][] {
  const groups = Array.from({ length: count }, (): Entrant[] => []);
  for (const [index, entrant] of entrants.entries()) {
    const turn = index % (2 * count);
    const sizes = groups.map(({ length }) => length);
    const snake = turn < count ? turn : 2 * count - 1 - turn;
    const late = groups[entrant.seat ?? -1] ?? groups[sizes.indexOf(Math.min(...sizes))];
    (entrant.lateOrder === 0 ? groups[snake] : late)?.push(entrant);
  }
  return groups;
}

/**
 * For each seed of the knockout, the group that fills it. Winners take the top seeds, runners-up
 * the next, and so on; within each rank, group-mates are kept apart for as long as can be.
 */
function groupsBySeed(count: number, advance: number): number[] {
  const size = bracketSize(count * advance);
  const lineOf = new Map(seedOrder(size).map((seed, line) => [seed, line]));
  // From 1 for the first round. Two lines meet where their binary numbers stop differing.
  const meetingRound = (a: number, b: number): number =>
    32 - Math.clz32((lineOf.get(a) ?? 0) ^ (lineOf.get(b) ?? 0));
  const clashCost = (round: number): number => (round === 1 ? 2 ** 40 : 4 ** (10 - round));

  const groups = range(count);
  for (let first = count; first < count * advance; first += count) {
    const seedsOf = groups.slice(0, count).map((): number[] => []);
    for (const [seed, group] of groups.entries()) seedsOf[group]?.push(seed);
    // Positions below `count` are the groups, and the others are this rank's seeds.
    const pairs = cheapestPairs(2 * count, (group, position) => {
      if (group >= count || position < count) return null;
      const seed = first + position - count;
      return (seedsOf[group] ?? []).reduce(
        (sum, mate) => sum + clashCost(meetingRound(seed, mate)),
        0,
      );
    });
    groups.push(...pairs.sort((a, b) => a[1] - b[1]).map(([group]) => group));
  }
  return groups;
}

export interface Group {
  fixtures: Fixture[];
  /** Best first. */
  ranked: Entrant[];
}

export function hasGroupEnded({ fixtures }: Pick<Group, 'fixtures'>): boolean {
  return fixtures.every(({ result }) => result !== null);
}

/** Those who go through as things stand. Somebody who left during the group makes room. */
export function qualifiers(ranked: readonly Entrant[], advance: number): Entrant[] {
  return ranked.filter(({ withdrawal }) => !withdrawal || withdrawal.placed).slice(0, advance);
}

/** A group's places in the knockout are filled once its last match has a result. */
export function seatsFromGroups(groups: readonly Group[], advance: number): BracketSeat[] {
  const through = groups.map((group) =>
    hasGroupEnded(group) ? qualifiers(group.ranked, advance) : null,
  );
  return groupsBySeed(groups.length, advance).map((group, seed) => {
    const rank = Math.floor(seed / groups.length);
    return {
      entrants: through[group]?.slice(rank, rank + 1) ?? null,
      source: { from: 'group', group, place: rank + 1 },
      lateOrder: 0,
    };
  });
}

/** Without byes the places in the groups say it all, and no group has to wait for the others. */
export function hasRecordByes(
  { byesByRecord, advance }: Pick<TournamentSettings, 'byesByRecord' | 'advance'>,
  groups: number,
): boolean {
  return Boolean(byesByRecord) && groups > 1 && groups * advance < bracketSize(groups * advance);
}

/** What the ids of a lower bracket's fixtures begin with. */
export const LOWER_PREFIX = 'lower-';
