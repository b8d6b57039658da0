// What the server tells a visitor about a club's players.
import type { Seconds } from '../core/record.ts';
import type { Totals } from './career.ts';
import type { Person } from './club.ts';
import type { Partnership } from './partners-and-rivals.ts';
import type { RankingRow } from './rankings.ts';
import type { Season } from './season.ts';
import type { MatchSummary } from './summary.ts';

/** In place of the id of a player who was deleted. */
export const HIDDEN_PLAYER = '';

export const PUBLIC_GAMES = 10;

export type SeasonName = Pick<Season, 'id' | 'name'>;

interface AboutGame {
  game: string;
  /** Those that there are results in. */
  games: string[];
  /** Those of the game, and the id of the one that the figures are narrowed to. */
  seasons: SeasonName[];
  season: string | null;
}

export interface PublicRankings extends AboutGame {
  rows: (Person & Omit<RankingRow, 'member'>)[];
}

/** The figures at the top of a profile. */
export interface Headline extends Totals {
  rating: number;
  trend: number;
  ratedGames: number;
  rank: number | null;
  /** How many have a rank. */
  ranked: number;
}

export type GameResult = Pick<
  MatchSummary,
  'standing' | 'playedAt' | 'sides' | 'places' | 'scores'
>;

export type PartnerFigures = Omit<Partnership, 'member' | 'partner'> & { partner: Person };

export interface PublicProfile extends AboutGame {
  player: Person;
  since: Seconds;
  headline: Headline;
  /** Newest first. `change` is null in a game that was not rated. */
  recent: (GameResult & { change: number | null })[];
  partners: PartnerFigures[];
  /** Those whom `recent` names by id. */
  people: Person[];
}
