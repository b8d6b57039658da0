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

/** Whether an organiser has settled a tie, which lapses if the night goes on. */
export function hasSettledTie({ events }: Tournament): boolean {
  const retracted = new Set(events.flatMap((event) => ('targets' in event ? event.targets : [])));
  const last = events.findLast(
    ({ id, type }) =>
      ['playOffOrdered', 'lotDrawn', 'resumed'].includes(type) && !retracted.has(id),
  );
  return last !== undefined && last.type !== 'resumed';
}

function isAnnulledIn({ events }: Tournament, entrant: string): boolean {
  const last = events.findLast(
    (event) =>
      ['annulled', 'upheld', 'returned'].includes(event.type) &&
      'entrant' in event &&
      event.entrant === entrant,
  );
  return last?.type === 'annulled';
}

/**
 * Whether holding a club night takes this event. None of these takes a result out of its table, or
 * undoes what an organiser has ruled. `known` is undefined for a new night.
 */
export function isNightRoutine(event: TournamentEvent, known: Tournament | undefined): boolean {
  switch (event.type) {
    case 'created':
      return !known && event.settings.format === 'clubNight';
    case 'started':
      return event.draw?.format === 'clubNight';
    case 'amended':
      return Object.keys(event.settings).every((key) => BETWEEN_ROUNDS.includes(key));
    case 'resumed':
      return !known || !hasSettledTie(known);
    case 'returned':
      return !known || !isAnnulledIn(known, event.entrant);
    case 'entered':
    case 'seeded':
    case 'withdrew':
    case 'paired':
    case 'ended':
      return true;
    default:
      return false;
  }
}
