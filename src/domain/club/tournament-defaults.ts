export const TOURNAMENT_FORMATS = [
  'roundRobin',
  'singleElimination',
  'doubleElimination',
  'swiss',
  'rotating',
  'groups',
  'heats',
  'clubNight',
] as const;

export type TournamentFormat = (typeof TOURNAMENT_FORMATS)[number];

/** Those that are offered only where players change partners. */
export const PLAYER_TIE_BREAKS = [
  'won',
  'winShare',
  'meanPoints',
  'meanDifference',
  'loners',
] as const;

/** What a table can be ordered by. The seed always comes last, so no tie is left. */
export const TIE_BREAKS = [
  'matchPoints',
  'buchholz',
  'sets',
  'points',
  'difference',
  'miniTable',
  'best',
  ...PLAYER_TIE_BREAKS,
] as const;

export type TieBreak = (typeof TIE_BREAKS)[number];

export const SEEDINGS = ['rating', 'hand', 'draw'] as const;

export type Seeding = (typeof SEEDINGS)[number];

/** What a club wants its new tournaments to start from. */
export interface TournamentDefaults {
  game: string;
  format: TournamentFormat;
  courts: number | null;
  seeding: Seeding;
  thirdPlace: boolean;
  /** Null for each format's own. */
  criteria: TieBreak[] | null;
}
