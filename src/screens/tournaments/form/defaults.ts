import { dequal } from 'dequal';
import type { ClubSettings } from '../../../domain/club/settings.ts';
import type {
  TieBreak,
  TournamentDefaults,
  TournamentFormat,
} from '../../../domain/club/tournament-defaults.ts';
import { defaultTieBreaks, type TournamentSettings } from '../../../domain/tournaments/settings.ts';
import { DEFAULT_GAME, GAMES, titleOf } from '../../../games/registry.ts';

const DEFAULTS: TournamentDefaults = {
  game: DEFAULT_GAME,
  format: 'roundRobin',
  courts: null,
  seeding: 'rating',
  thirdPlace: false,
  criteria: null,
};

export function defaultsOf({ tournaments = DEFAULTS }: ClubSettings): TournamentDefaults {
  return Object.hasOwn(GAMES, tournaments.game)
    ? tournaments
    : { ...tournaments, game: DEFAULT_GAME };
}

/** Null when they are just the format's own, and so should change with the format. */
export function ownCriteria(criteria: TieBreak[], format: TournamentFormat): TieBreak[] | null {
  return dequal(criteria, defaultTieBreaks(format)) ? null : criteria;
}

/** The organiser's own order goes along to another format, unless that ranks in its own way. */
export function criteriaFor(
  format: TournamentFormat,
  from: Pick<TournamentSettings, 'format' | 'criteria' | 'progressive'>,
): TieBreak[] {
  const isAlike =
    !from.progressive && defaultTieBreaks(format)[0] === defaultTieBreaks(from.format)[0];
  return (isAlike && ownCriteria(from.criteria, from.format)) || defaultTieBreaks(format);
}

export const GAME_TITLES: Record<string, string> = Object.fromEntries(
  Object.keys(GAMES).map((id) => [id, titleOf(id)]),
);
