import { meanBy } from 'es-toolkit';
import { shuffled } from '../core/order.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import type { Club, Member } from './club.ts';
import type { ResultShape } from './result-shape.ts';

export interface NightPlayer {
  id: string;
  rating: number;
}

export interface NightOptions {
  games: number;
  /** Those who are left over join a team each, where the game allows it. */
  teamSize: number;
  balanced: boolean;
}

export interface NightPlan {
  /** For each game its sides, and for each side its players. */
  games: NightPlayer[][][];
  resting: NightPlayer[];
}

function meanRating(group: readonly { rating: number }[]): number {
  return meanBy(group, ({ rating }) => rating);
}

/** Dealt in snake order, so that sizes differ by one at most. */
function deal<Item>(items: readonly Item[], count: number): Item[][] {
  const groups = Array.from({ length: count }, (): Item[] => []);
  items.forEach((item, position) => {
    const turn = position % (2 * count);
    groups[turn < count ? turn : 2 * count - 1 - turn]?.push(item);
  });
  return groups;
}

/** Makes the swap between two groups that brings their means closest, if any does. */
function swapCloser<Item extends { rating: number }>(a: Item[], b: Item[]): boolean {
  const gap = meanRating(a) - meanRating(b);
  let best: { gap: number; ours: Item; theirs: Item } | undefined;
  for (const ours of a) {
    for (const theirs of b) {
      const after = Math.abs(gap - (ours.rating - theirs.rating) * (1 / a.length + 1 / b.length));
      if (after < (best?.gap ?? Math.abs(gap)) - 1e-6) best = { gap: after, ours, theirs };
    }
  }
  if (!best) return false;
  a[a.indexOf(best.ours)] = best.theirs;
  b[b.indexOf(best.theirs)] = best.ours;
  return true;
}

const MOST_PASSES = 20;

function dealEvenly<Item extends { rating: number }>(
  items: readonly Item[],
  count: number,
): Item[][] {
  const groups = deal(
    items.toSorted((a, b) => b.rating - a.rating),
    count,
  );
  for (let pass = 0, swapped = true; swapped && pass < MOST_PASSES; pass += 1) {
    swapped = false;
    for (const [position, a] of groups.entries()) {
      for (const b of groups.slice(position + 1)) swapped = swapCloser(a, b) || swapped;
    }
  }
  return groups;
}

export function playersNeeded({ games, teamSize }: NightOptions, shape: ResultShape): number {
  return games * shape.sides.min * teamSize;
}

/** Splits those who are here into teams, and the teams into games. Who rests is always by lot. */
export function planNight(
  entrants: readonly NightPlayer[],
  options: NightOptions,
  shape: ResultShape,
  random: () => number,
): Result<NightPlan, 'tooFew'> {
  if (entrants.length < playersNeeded(options, shape)) return refuse('tooFew');
  const { games, teamSize, balanced } = options;
  const split = balanced ? dealEvenly : deal;
  const sideCount = Math.min(Math.floor(entrants.length / teamSize), games * shape.sides.max);
  const largest = teamSize === 1 ? 1 : Math.min(teamSize + 1, shape.players.max);

  const playing = shuffled(entrants, random);
  const resting = playing.splice(sideCount * largest);
  const teams = split(playing, sideCount).map((players) => ({
    players,
    rating: meanRating(players),
  }));
  const drawn = split(teams, games).map((sides) =>
    shuffled(sides, random).map(({ players }) => players),
  );
  return ok({ games: drawn, resting });
}

/** The people behind these ids, once each, without those who were deleted or archived since. */
export function stillActive({ memberOf }: Club, ids: readonly string[]): Member[] {
  const members = new Set(ids.flatMap((id) => memberOf.get(id) ?? []));
  return [...members].filter(({ status }) => status === 'active');
}

/** A drawn game's sides as they are now, and whether enough are left to play it. */
export function remainingSides(
  club: Club,
  drawn: readonly string[][],
  shape: ResultShape,
): { sides: Member[][]; playable: boolean } {
  // Two who were merged after the draw keep the first of their seats.
  const unseated = new Set(stillActive(club, drawn.flat()));
  const sides = drawn
    .map((ids) => stillActive(club, ids).filter((member) => unseated.delete(member)))
    .filter(({ length }) => length > 0);
  const playable =
    sides.length >= shape.sides.min && sides.every(({ length }) => length >= shape.players.min);
  return { sides, playable };
}
