import { isLeague } from '../match-days.ts';
import type { TournamentSettings } from '../settings.ts';
import type { DeskState } from './desk-state.ts';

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

/** A called match may be under way with no game to show for it, since its result can be typed. */
export function isCalled(
  { settings, calls }: Pick<DeskState, 'calls'> & { settings: CallSettings },
  fixture: string,
): boolean {
  return isCalling(settings) && calls.get(fixture)?.stands === true;
}
