import { type LogRecord, type Seconds, unionOfEvents } from '../core/record.ts';

/** One event for each setting, so that changes made on two phones both survive a merge. */
export type SettingChange =
  | { type: 'named'; name: string }
  | { type: 'startSet'; rating: number }
  | { type: 'kSet'; k: number }
  | { type: 'partnershipsSet'; tracked: boolean };

export type SettingEvent = { at: Seconds } & SettingChange;

export type SettingsLog = LogRecord<SettingEvent>;

export interface ClubSettings {
  /** Empty until the club is given one. */
  name: string;
  start: number;
  k: number;
  partnerships: boolean;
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
  }
}

export function settingsOf({ events }: SettingsLog): ClubSettings {
  return events.reduce(evolve, DEFAULTS);
}

export function mergeSettings(known: SettingsLog | undefined, incoming: SettingsLog): SettingsLog {
  return { id: incoming.id, events: unionOfEvents(known?.events ?? [], incoming.events) };
}
