import type { Tournament, TournamentEvent } from '../tournament.ts';

const BETWEEN_ROUNDS = ['sideSize', 'balanced', 'courts'];

function formatIn(event: TournamentEvent): string | undefined {
  if (event.type === 'started') return event.draw?.format;
  return 'settings' in event ? event.settings.format : undefined;
}

/** Read off the log without a fold. The draw fixes the format, so any draw outweighs the settings. */
export function isNight({ events }: Tournament): boolean {
  const draws = events.filter((event) => event.type === 'started' && event.draw);
  const formats = (draws.length > 0 ? draws : events).flatMap((event) => formatIn(event) ?? []);
  const deciding = draws.length > 0 ? formats : [formats.at(-1)];
  return deciding.every((one) => one === 'clubNight');
}

/** Whether holding a club night takes this event. None of these takes a result out of its table. */
export function isNightRoutine(event: TournamentEvent, isNew: boolean): boolean {
  switch (event.type) {
    case 'created':
      return isNew && event.settings.format === 'clubNight';
    case 'started':
      return event.draw?.format === 'clubNight';
    case 'amended':
      return Object.keys(event.settings).every((key) => BETWEEN_ROUNDS.includes(key));
    case 'entered':
    case 'seeded':
    case 'withdrew':
    case 'returned':
    case 'paired':
    case 'ended':
    case 'resumed':
      return true;
    default:
      return false;
  }
}
