import { compareText } from '../core/content.ts';
import type { PersonOf } from '../core/player.ts';
import type { Registration, TournamentEvent } from './tournament.ts';

/** Gives the id of the entrant that an entry repeats. One that repeats none is present from then on. */
export type OriginalOf = (entry: Registration) => string | undefined;

function drawnIn(event: TournamentEvent): string[] {
  if (event.type === 'started') return event.field;
  if (event.type !== 'paired') return [];
  return [...event.tables.flatMap(({ sides }) => sides.flat()), ...event.resting];
}

/** Two phones can enter the same people under player ids that are merged only later. */
export function repeatFinder(
  events: readonly TournamentEvent[],
  present: readonly Registration[],
  personOf: PersonOf,
): OriginalOf {
  const peopleIn = ({ players }: Registration): string =>
    players.map(personOf).sort(compareText).join();
  const firsts = new Map(present.toReversed().map((entry) => [peopleIn(entry), entry.id]));
  return (entry) => {
    const people = peopleIn(entry);
    const original = firsts.get(people);
    if (original === undefined) {
      firsts.set(people, entry.id);
      return undefined;
    }
    // Two that were drawn as different entrants stay so, or the draw would shift under its results.
    const wereBothDrawn = events
      .map(drawnIn)
      .some(
        (ids) => ids.includes(original) && (ids.includes(entry.id) || entry.seat !== undefined),
      );
    return wereBothDrawn ? undefined : original;
  };
}
