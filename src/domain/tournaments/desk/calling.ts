import { isLeague } from '../match-days.ts';
import type { TournamentSettings } from '../settings.ts';

export type CallSettings = Pick<
  TournamentSettings,
  'format' | 'courts' | 'matchDays' | 'progressive' | 'callCourts' | 'restMinutes'
>;

/** A league's matches wait for their day, and a progressive's tables are on its tally cards. */
export function canCall(settings: CallSettings): boolean {
  const isProgressive = settings.format === 'rotating' && settings.progressive;
  return settings.courts !== null && !isLeague(settings) && !isProgressive;
}

export function isCalling(settings: CallSettings): boolean {
  return settings.callCourts === true && canCall(settings);
}

/** In seconds. */
export function leastRest(settings: CallSettings): number {
  return isCalling(settings) ? (settings.restMinutes ?? 0) * 60 : 0;
}
