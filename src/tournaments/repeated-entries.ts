import { compareText } from '../core/content.ts';
import type { PersonOf } from './results.ts';
import type { Entry, TournamentEvent } from './tournament.ts';

/** Gives the id of the entrant that an entry repeats, if any. */
export type OriginalOf = (present: readonly Entry[], entry: Entry) => string | undefined;

/** Two phones can enter the same people under player ids that are merged only later. */
export function repeatFinder(events: readonly TournamentEvent[], personOf: PersonOf): OriginalOf {
  const keys = new WeakMap<string[], string>();
  const peopleIn = (players: string[]): string => {
    const key = keys.get(players) ?? players.map(personOf).sort(compareText).join();
    keys.set(players, key);
    return key;
  };
  const drawnIn = (event: TournamentEvent): string[] => {
    if (event.type === 'started') return event.field;
    if (event.type !== 'paired') return [];
    return [...event.tables.flatMap(({ sides }) => sides.flat()), ...event.resting];
  };
  return (present, { id, players, seat }) => {
    const people = peopleIn(players);
    const original = present.find((other) => peopleIn(other.players) === people)?.id;
    if (original === undefined) return undefined;
    // Two that were drawn as different entrants stay so, or the draw would shift under its results.
    const wereBothDrawn = events
      .map(drawnIn)
      .some((drawn) => drawn.includes(original) && (drawn.includes(id) || seat !== undefined));
    return wereBothDrawn ? undefined : original;
  };
}
