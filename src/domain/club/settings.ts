import { type LogRecord, mergeLogs, type Positioned } from '../core/record.ts';
import { type Season, type SeasonChange, withSeasonChange } from './season.ts';
import type { TournamentDefaults } from './tournament-defaults.ts';

/** One event for each setting, so that changes made on two phones both survive a merge. */
export type SettingChange =
  | { type: 'named'; name: string }
  | { type: 'startSet'; rating: number }
  | { type: 'kSet'; k: number }
  | { type: 'partnershipsSet'; tracked: boolean }
  | { type: 'tournamentDefaultsSet'; defaults: TournamentDefaults }
  | SeasonChange;

export type SettingEvent = Positioned & SettingChange;

export type SettingsLog = LogRecord<SettingEvent>;

export interface ClubSettings {
  /** Empty until the club is given one. */
  name: string;
  start: number;
  k: number;
  partnerships: boolean;
  /** Absent until the club has chosen its own. */
  tournaments?: TournamentDefaults;
  /** Deleted ones too. Absent until the club has had one. */
  seasons?: Season[];
}

export const NO_SETTINGS: SettingsLog = { id: 'settings', events: [] };

const DEFAULTS: ClubSettings = { name: '', start: 1000, k: 32, partnerships: true };

function evolve(settings: ClubSettings, event: SettingEvent): ClubSettings {
  switch (event.type) {
    case 'named':
      return { ...settings, name: event.name };
    case 'startSet':
      return { ...settings, start: event.rating };
    case 'kSet':
      return { ...settings, k: event.k };
    case 'partnershipsSet':
      return { ...settings, partnerships: event.tracked };
    case 'tournamentDefaultsSet':
      return { ...settings, tournaments: event.defaults };
    default:
      return { ...settings, seasons: withSeasonChange(settings.seasons ?? [], event) };
  }
}

export function settingsOf({ events }: SettingsLog): ClubSettings {
  return events.reduce(evolve, DEFAULTS);
}

export function mergeSettings(known: SettingsLog | undefined, incoming: SettingsLog): SettingsLog {
  return mergeLogs(known, incoming);
}
