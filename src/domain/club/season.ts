// The seasons that a club has set up. They are kept in its settings, and no table is stored.
import { addDays, startOfDayIn } from '../core/days.ts';
import type { Period } from './period.ts';

export const SEASON_SOURCES = ['events', 'matches'] as const;

export const SEASON_BOUNDS = {
  points: { min: 0, max: 1_000 },
  places: { min: 1, max: 256 },
  best: { min: 1, max: 999 },
} as const;

export interface SeasonPoints {
  /** For the first place of an event, the second, and so on. */
  places: number[];
  /** For every place after those. */
  takingPart: number;
  /** How many of a player's events count. Null for all. */
  best: number | null;
  /** These three are for a table that is made from matches. */
  win: number;
  draw: number;
  loss: number;
}

export const DEFAULT_POINTS: SeasonPoints = {
  places: [25, 18, 15, 12, 10, 8, 6, 4, 2],
  takingPart: 1,
  best: null,
  win: 2,
  draw: 1,
  loss: 0,
};

export interface SeasonSettings extends SeasonPoints {
  name: string;
  game: string;
  /** Its first and its last day, as YYYY-MM-DD. */
  from: string;
  to: string;
  /** The club's time zone, such as `Europe/Helsinki`, so that every device counts the same matches. */
  zone: string;
  source: (typeof SEASON_SOURCES)[number];
}

export interface Season extends SeasonSettings {
  id: string;
  /** Tournament ids. */
  leftOut: string[];
  deleted: boolean;
}

export type SeasonChange = { season: string } & (
  | { type: 'seasonAdded'; settings: SeasonSettings }
  | { type: 'seasonAmended'; settings: Partial<SeasonSettings> }
  | { type: 'seasonEventSet'; tournament: string; counts: boolean }
  | { type: 'seasonDeleted' | 'seasonRestored' }
);

function evolve(season: Season, change: SeasonChange): Season {
  switch (change.type) {
    case 'seasonAdded':
      return season;
    case 'seasonAmended':
      return { ...season, ...change.settings };
    case 'seasonEventSet': {
      const others = season.leftOut.filter((id) => id !== change.tournament);
      return { ...season, leftOut: change.counts ? others : [...others, change.tournament] };
    }
    case 'seasonDeleted':
    case 'seasonRestored':
      return { ...season, deleted: change.type === 'seasonDeleted' };
  }
}

export function withSeasonChange(seasons: readonly Season[], change: SeasonChange): Season[] {
  const id = change.season;
  if (change.type === 'seasonAdded' && !seasons.some((season) => season.id === id)) {
    return [...seasons, { ...change.settings, id, leftOut: [], deleted: false }];
  }
  return seasons.map((season) => (season.id === id ? evolve(season, change) : season));
}

export function seasonPeriod({ from, to, zone }: SeasonSettings): Period {
  return { from: startOfDayIn(from, zone), to: startOfDayIn(addDays(to, 1), zone) };
}
