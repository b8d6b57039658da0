import type { Seconds } from '../../domain/core/record.ts';
import { readPreference, writePreference } from '../../platform/preferences.ts';
import { SPACE } from '../../platform/space.ts';
import { now } from '../clock-and-ids.ts';

/** Choices about the club that belong to this device, and how each stands until it is made. */
const SWITCHES = {
  /** Ratings stay off the winner card until then. */
  'club-opened': false,
  sounds: false,
  'remind-backup': true,
  'remind-unfinished': true,
} as const;

export type DeviceSwitch = keyof typeof SWITCHES;

export function isOn(name: DeviceSwitch): boolean {
  const saved = readPreference(name);
  return saved === null ? SWITCHES[name] : saved === 'on';
}

export function setOn(name: DeviceSwitch, on: boolean): void {
  writePreference(name, on ? 'on' : 'off');
}

type Moment = 'backed-up' | 'backup-put-off';

/** 0 if it has never happened on this device. */
export function timeOf(moment: Moment): Seconds {
  return Number(readPreference(SPACE + moment)) || 0;
}

export function noteTime(moment: Moment, at = now()): void {
  writePreference(SPACE + moment, String(at));
}
