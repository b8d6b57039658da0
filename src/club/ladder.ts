import { soleWinner } from '../core/places.ts';
import { type Club, type Member, seedOf } from './club.ts';
import { eloChanges } from './elo.ts';
import type { MatchSummary } from './summary.ts';

/** One member's part in a rated match. */
export interface Appearance {
  match: MatchSummary;
  side: number;
  change: number;
  /** The rating after it. */
  rating: number;
}

export interface Career {
  start: number;
  rating: number;
  appearances: Appearance[];
}

/** The ratings of one game. They are never stored, so a correction re-rates all that follows. */
export interface Ladder {
  game: string;
  /** By member id. */
  careers: ReadonlyMap<string, Career>;
  /** The rated matches, in order. */
  matches: MatchSummary[];
}

export function rateGame(club: Club, game: string): Ladder {
  const { start: clubStart, k } = club.settings;
  const careers = new Map<string, Career>();
  for (const member of club.members) {
    const start = seedOf(member, game) ?? clubStart;
    const career: Career = { start, rating: start, appearances: [] };
    for (const { id } of member.records) careers.set(id, career);
  }
  // Somebody whose record is damaged was still an opponent, and has to be rated as one.
  const careerFor = (id: string): Career => {
    const known = careers.get(id);
    if (known) return known;
    const career: Career = { start: clubStart, rating: clubStart, appearances: [] };
    careers.set(id, career);
    return career;
  };
  const meanRating = (ids: readonly string[]): number => {
    let sum = 0;
    for (const id of ids) sum += careerFor(id).rating;
    return sum / ids.length;
  };

  const matches = club.matches.filter((match) => match.game === game && match.standing === 'rated');
  for (const match of matches) {
    const changes = eloChanges(match.sides.map(meanRating), match.places, k);
    for (let side = 0; side < changes.length; side += 1) {
      const change = changes[side] ?? 0;
      for (const id of match.sides[side] ?? []) {
        const career = careerFor(id);
        career.rating += change;
        career.appearances.push({ match, side, change, rating: career.rating });
      }
    }
  }
  return { game, careers, matches };
}

export function careerOf({ careers }: Ladder, { id }: Member): Career {
  return careers.get(id) ?? { start: 0, rating: 0, appearances: [] };
}

/** Undefined when the match is not rated. */
export function appearanceIn(
  { careers }: Ladder,
  match: string,
  player: string,
): Appearance | undefined {
  return careers.get(player)?.appearances.findLast((appearance) => appearance.match.id === match);
}

/** A shared first place is a draw, and nobody's win. */
export function isWin({ match, side }: Pick<Appearance, 'match' | 'side'>): boolean {
  return match.places[side] === 1 && soleWinner(match.places) === side;
}

export interface Totals {
  games: number;
  wins: number;
  /** From 0 to 1. */
  winRate: number;
  points: number;
  change: number;
}

export function totalUp(appearances: readonly Appearance[]): Totals {
  let [wins, points, change] = [0, 0, 0];
  for (const appearance of appearances) {
    if (isWin(appearance)) wins += 1;
    points += appearance.match.scores[appearance.side] ?? 0;
    change += appearance.change;
  }
  const games = appearances.length;
  return { games, wins, winRate: games > 0 ? wins / games : 0, points, change };
}

/** The trend is the change over this many of the latest games. */
export const TREND_GAMES = 5;

export function trendOf(appearances: readonly Appearance[]): number {
  return totalUp(appearances.slice(-TREND_GAMES)).change;
}
