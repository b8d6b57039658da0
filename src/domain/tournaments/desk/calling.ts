import { isLeague } from '../match-days.ts';
import type { TournamentSettings } from '../settings.ts';

export type CallSettings = Pick<
  TournamentSettings,
  'format' | 'courts' | 'matchDays' | 'callCourts' | 'restMinutes'
>;

/** A league's matches wait for their day, so its courts are always those of the draw. */
export function canCall(settings: CallSettings): boolean {
  return settings.courts !== null && !isLeague(settings);
}

export function isCalling(settings: CallSettings): boolean {
  return settings.callCourts === true && canCall(settings);
}

/** In seconds. */
export function leastRest(settings: CallSettings): number {
  return isCalling(settings) ? (settings.restMinutes ?? 0) * 60 : 0;
}
