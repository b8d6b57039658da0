import type { TieBreak, TournamentFormat } from '../club/tournament-defaults.ts';
import type { DeskSettings } from './desk/settings.ts';
import { HEAT_ROUNDS, type HeatSettings } from './heats/settings.ts';
import type { NightSettings } from './night/settings.ts';

export const BOUNDS = {
  entrants: { min: 2, max: 256 },
  courts: { min: 1, max: 128 },
  rounds: { min: 1, max: 50 },
  groups: { min: 1, max: 64 },
  advance: { min: 1, max: 128 },
  everyDays: { min: 1, max: 365 },
} as const;

export const DEFAULT_ADVANCE = 2;

/** Rotating partners play two against two. */
export const TABLE_SIZE = 4;

/** How a league's rounds follow its first day. */
export interface MatchDays {
  everyDays: number;
  /** HH:MM. */
  time: string | null;
}

/** When one round of a league is played, by the calendar and the clock at its venue. */
export interface MatchDay {
  date: string;
  time: string | null;
}

/** A format reads the settings that concern it, and passes over the others. */
export interface TournamentSettings extends DeskSettings, HeatSettings, NightSettings {
  name: string;
  /** YYYY-MM-DD: a day on the calendar, the same in every time zone. */
  date: string;
  format: TournamentFormat;
  /** The game's rule options. */
  options: unknown;
  /** Those of the finals that follow groups or heats; null for the same. */
  knockoutOptions: unknown;
  rated: boolean;
  /** Null for as many as a round needs. */
  courts: number | null;
  /** How often two entrants of a round robin or a group meet. */
  legs: 1 | 2;
  thirdPlace: boolean;
  /** Null, here and for `groups`, for what suits the size of the field. */
  rounds: number | null;
  groups: number | null;
  /** How many of each group reach the knockout. */
  advance: number;
  /** How many more of each group go to a lower bracket; null for all the others. */
  lower?: number | null;
  /** The upper or only bracket's byes go to the best records, and not to the first groups. */
  byesByRecord?: boolean;
  /** Those who lose their first knockout match get a bracket of their own. */
  consolation?: boolean;
  /** A knockout's places are played for, down to this one. */
  places?: number;
  criteria: TieBreak[];
  /** Makes rotating partners a progressive, in which a rest is worth nothing. */
  progressive?: boolean;
  /** What the first courts or tables are called. */
  placeNames?: string[];
  /** Makes a round robin a league, whose first day is `date`. */
  matchDays?: MatchDays | null;
}

export function defaultTieBreaks(format: TournamentFormat): TieBreak[] {
  if (format === 'clubNight') return ['winShare', 'meanDifference'];
  if (format === 'heats') return ['points', 'matchPoints', 'best'];
  const second: TieBreak[] = format === 'swiss' ? ['buchholz'] : [];
  return ['matchPoints', ...second, 'sets', 'points', 'miniTable'];
}

export function defaultSettings(
  given: Pick<TournamentSettings, 'name' | 'date' | 'format' | 'options'> &
    Partial<TournamentSettings>,
): TournamentSettings {
  return {
    knockoutOptions: null,
    rated: true,
    courts: null,
    legs: 1,
    thirdPlace: false,
    rounds: null,
    groups: null,
    advance: DEFAULT_ADVANCE,
    criteria: defaultTieBreaks(given.format),
    ...given,
  };
}

/** Whether its rounds are published one by one, and do not follow from the seeds. */
export function isPaired(format: TournamentFormat): boolean {
  return format === 'swiss' || format === 'clubNight' || isSeatedAhead(format);
}

/** Whether everybody enters alone, and the draw makes the sides. */
export function isIndividual(format: TournamentFormat): boolean {
  return format === 'rotating' || format === 'clubNight';
}

/** Whether all its rounds are published at the start, and again when somebody comes or goes. */
export function isSeatedAhead(format: TournamentFormat): boolean {
  return format === 'rotating' || format === 'heats';
}

/** Whether each round is paired only when the one before it is over. */
export function isPairedByRound(format: TournamentFormat): boolean {
  return isPaired(format) && !isSeatedAhead(format);
}

/** Whether tables come first, and can lead to finals. */
export function hasTwoStages(format: TournamentFormat): boolean {
  return format === 'groups' || format === 'heats';
}

export function isKnockout(format: TournamentFormat): boolean {
  return format === 'singleElimination' || format === 'doubleElimination';
}

const EVENING_ROUNDS = 8;

/** Swiss: enough to leave one entrant unbeaten. Rotating: every partner once, or an evening's play. */
export function roundCount(
  { format, rounds }: Pick<TournamentSettings, 'format' | 'rounds'>,
  field: number,
): number {
  if (rounds !== null) return rounds;
  if (format === 'swiss') return Math.max(1, Math.ceil(Math.log2(field)));
  if (format === 'heats') return HEAT_ROUNDS;
  // A club night goes on until somebody ends it.
  if (format === 'clubNight') return BOUNDS.rounds.max;
  if (field > EVENING_ROUNDS + 1) return EVENING_ROUNDS;
  return Math.max(1, field % TABLE_SIZE === 0 ? field - 1 : field);
}

/** By default a power of two, so that the knockout needs no byes, with three to seven in each. */
export function groupCount({ groups }: Pick<TournamentSettings, 'groups'>, field: number): number {
  if (groups !== null) return groups;
  return field < 6 ? 1 : Math.max(2, 2 ** Math.floor(Math.log2(field / 4)));
}

export type FieldProblem = 'tooFew' | 'tooFewToRotate' | 'groupsTooSmall' | 'badAdvance';

/** Why a field of this size cannot be drawn. */
export function fieldProblem(settings: TournamentSettings, field: number): FieldProblem | null {
  if (settings.format === 'rotating' && field < TABLE_SIZE) return 'tooFewToRotate';
  if (field < BOUNDS.entrants.min) return 'tooFew';
  if (settings.format !== 'groups') return null;
  const groups = groupCount(settings, field);
  const smallest = Math.floor(field / groups);
  if (smallest < 2) return 'groupsTooSmall';
  return settings.advance > smallest || groups * settings.advance < 2 ? 'badAdvance' : null;
}
