import type { Bounds } from '../../../domain/club/limits.ts';
import type { ResultShape } from '../../../domain/club/result-shape.ts';
import type { TournamentFormat } from '../../../domain/club/tournament-defaults.ts';
import { LIMITS } from '../../../domain/core/limits.ts';
import { checkName } from '../../../domain/core/names.ts';
import { ok, type Result, refuse } from '../../../domain/core/result.ts';
import type { EntrantText } from '../../../domain/formats/sheets/import/entrant-text.ts';
import type { NamedLineup } from '../../../domain/tournaments/entrant-list.ts';
import { HEAT_SIZES } from '../../../domain/tournaments/heats/settings.ts';
import { isLeague } from '../../../domain/tournaments/match-days.ts';
import { sideSizeOf } from '../../../domain/tournaments/night/settings.ts';
import {
  BOUNDS,
  DEFAULT_ADVANCE,
  isIndividual,
  isPaired,
  type TournamentSettings,
} from '../../../domain/tournaments/settings.ts';
import { titleOf } from '../../../games/registry.ts';
import { heatText } from '../../../i18n/heats.ts';
import { leagueText } from '../../../i18n/leagues.ts';
import { progressiveText } from '../../../i18n/night.ts';
import { importText } from '../../../i18n/sheets.ts';
import { tournamentFormText as t } from '../../../i18n/tournaments.ts';
import { parseDay } from '../../../platform/calendar.ts';
import { deskProblem } from './DeskFields.tsx';
import { heatsProblem } from './HeatFields.tsx';

export type NumberSetting = keyof typeof t.numbers;

export function numbersOf(format: TournamentFormat): NumberSetting[] {
  if (format === 'groups') return ['groups', 'advance', 'courts'];
  return isPaired(format) ? ['rounds', 'courts'] : ['courts'];
}

export function isWithin(setting: NumberSetting, value: number | null): boolean {
  return value === null || (value >= BOUNDS[setting].min && value <= BOUNDS[setting].max);
}

export function isSoundInterval(days: number): boolean {
  return days >= BOUNDS.everyDays.min && days <= BOUNDS.everyDays.max;
}

export function placeNamesProblem({ placeNames = [] }: TournamentSettings): string | null {
  const areSound =
    placeNames.length <= BOUNDS.courts.max &&
    placeNames.every((name, index) => checkName(name, placeNames.slice(0, index)).ok);
  return areSound ? null : progressiveText.badNames(LIMITS.nameLength, BOUNDS.courts.max);
}

/** The settings as they are saved. A refusal's code is its message. */
export function checkSettings(
  typed: TournamentSettings,
  game: string,
  shape: ResultShape,
): Result<TournamentSettings> {
  const name = checkName(typed.name, []);
  if (!name.ok) return refuse(t.nameProblems[name.code]);
  if (typed.format === 'rotating' && shape.players.max < 2) return refuse(t.noPairs(titleOf(game)));
  if (typed.format === 'heats' && shape.sides.max < HEAT_SIZES.min) {
    return refuse(heatText.twoSided(titleOf(game)));
  }
  if (parseDay(typed.date) === null) return refuse(t.badDate);
  const wrong = numbersOf(typed.format).find((setting) => !isWithin(setting, typed[setting]));
  if (wrong) return refuse(t.outOfRange(t.numbers[wrong], BOUNDS[wrong]));
  const inHeats = heatsProblem(typed);
  if (inHeats) return refuse(inHeats);
  const badNames = placeNamesProblem(typed);
  if (badNames) return refuse(badNames);
  const atDesk = deskProblem(typed);
  if (atDesk) return refuse(atDesk);
  const { matchDays } = typed;
  if (matchDays && isLeague(typed) && !isSoundInterval(matchDays.everyDays)) {
    return refuse(leagueText.badInterval(BOUNDS.everyDays.max));
  }
  // The days that were typed for a round robin do not go with it into another format.
  return ok({
    ...typed,
    name: name.value,
    ...(typed.format === 'clubNight' && { sideSize: sideSizeOf(typed, shape.players) }),
    ...(matchDays && !isLeague(typed) && { matchDays: null }),
  });
}

/** For a change of format: a wrong number that goes out of sight must not stand in the way. */
export function soundNumbers(settings: TournamentSettings): Partial<TournamentSettings> {
  const { rounds, groups, advance } = settings;
  return {
    ...(heatsProblem(settings) && { heatSize: null, finalists: null }),
    rounds: isWithin('rounds', rounds) ? rounds : null,
    groups: isWithin('groups', groups) ? groups : null,
    advance: isWithin('advance', advance) ? advance : DEFAULT_ADVANCE,
  };
}

export function entrantSize(format: TournamentFormat, shape: ResultShape): Bounds {
  return isIndividual(format) ? { min: 1, max: 1 } : shape.players;
}

/** A refusal's code is its message. */
export function checkEntrants({ list }: EntrantText, size: Bounds): Result<NamedLineup[]> {
  if (!list) return refuse(importText.whichNames);
  if (list.ok) return list;
  const problem =
    list.code === 'size' ? t.wrongSize(list.text, size) : t.listProblems[list.code](list.text);
  return refuse(t.onLine(list.line, problem));
}
