import { sum } from 'es-toolkit';
import type { MatchSummary } from './summary.ts';

/** One member's result in a finished match. */
export interface Appearance {
  match: MatchSummary;
  side: number;
  /** A shared first place is a draw, and nobody's win. */
  won: boolean;
  rated: boolean;
  /** 0 unless it is rated. */
  change: number;
  /** The rating after it. */
  rating: number;
}

export interface Totals {
  games: number;
  wins: number;
  /** From 0 to 1. */
  winRate: number;
  points: number;
  change: number;
}

/** The trend is the change over this many of the latest rated games. */
export const TREND_GAMES = 5;

/** One member's running totals in a ladder. */
export class Career {
  readonly start: number;
  // Never undefined, so that the engine keeps it as a plain float.
  rating = Number.NaN;
  /** Where its appearances go, on a run that records them. */
  record: Appearance[] | undefined;
  ratedGames = 0;
  private games = 0;
  private wins = 0;
  private points = 0;
  /** The latest changes, as a ring buffer. */
  private readonly latest: number[] = [];
  private readonly recall: () => Appearance[];

  constructor(start: number, recall: () => Appearance[]) {
    this.start = this.rating = start;
    this.recall = recall;
  }

  rate(change: number): void {
    this.latest[this.ratedGames % TREND_GAMES] = change;
    this.rating += change;
    this.ratedGames += 1;
  }

  count(won: boolean, points: number): void {
    this.games += 1;
    this.wins += won ? 1 : 0;
    this.points += points;
  }

  get totals(): Totals {
    const { games, wins, points } = this;
    const winRate = games > 0 ? wins / games : 0;
    return { games, wins, winRate, points, change: this.rating - this.start };
  }

  get trend(): number {
    return sum(this.latest);
  }

  /** Oldest first. They are made when first asked for, by running the ladder again. */
  get appearances(): Appearance[] {
    return this.recall();
  }
}
