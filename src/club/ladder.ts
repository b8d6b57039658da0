import { soleWinner } from '../core/places.ts';
import { type Club, type Member, seedOf } from './club.ts';
import { eloChanges } from './elo.ts';
import type { MatchSummary } from './summary.ts';

/** One member's part in a rated match. */
export interface Appearance {
  match: MatchSummary;
  side: number;
  /** A shared first place is a draw, and nobody's win. */
  won: boolean;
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

  // A function of its own, with counted loops: that is what the browser optimises soonest.
  const rate = (match: MatchSummary): void => {
    const { sides, places } = match;
    const seated: Career[] = [];
    const ratings: number[] = [];
    for (let side = 0; side < sides.length; side += 1) {
      const ids = sides[side] ?? [];
      let sum = 0;
      for (let seat = 0; seat < ids.length; seat += 1) {
        const career = careerFor(ids[seat] ?? '');
        seated.push(career);
        sum += career.rating;
      }
      ratings.push(sum / ids.length);
    }
    const changes = eloChanges(ratings, places, k);
    const winner = soleWinner(places);
    for (let side = 0, next = 0; side < sides.length; side += 1) {
      const change = changes[side] ?? 0;
      for (const end = next + (sides[side]?.length ?? 0); next < end; next += 1) {
        const career = seated[next] as Career;
        career.rating += change;
        career.appearances.push({
          match,
          side,
          won: side === winner,
          change,
          rating: career.rating,
        });
      }
    }
  };

  const matches = club.matches.filter((match) => match.game === game && match.standing === 'rated');
  matches.forEach(rate);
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
    if (appearance.won) wins += 1;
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
