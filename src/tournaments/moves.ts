import { ok, refuse } from '../core/result.ts';
import type { Decision } from './commands.ts';
import { entrantsIn, type Fixture, isBye } from './fixture.ts';
import { BOUNDS } from './settings.ts';
import type { Booking } from './tournament.ts';
import { fixtureById, type TournamentView } from './view.ts';

function feeds(earlier: Fixture, { sides }: Fixture): boolean {
  return sides.some(({ source }) => {
    if (source?.from !== 'group')
      return source && 'fixture' in source && source.fixture === earlier.id;
    return earlier.stage.kind === 'table' && earlier.stage.group === source.group;
  });
}

/** Every round there is, and one more at the end for matches that are put off. */
export function lastRoundToMoveTo({ rounds }: TournamentView): number {
  return (rounds.at(-1)?.number ?? 0) + 1;
}

/** An entrant may get two matches in a round, one after the other, but never two at one time. */
export function move(view: TournamentView, id: string, booking: Booking): Decision {
  const fixture = fixtureById(view, id);
  if (!fixture || isBye(fixture)) return refuse('gone');
  const { round, court, time } = booking;
  const courts = view.settings.courts ?? BOUNDS.courts.max;
  if (round < 1 || round > lastRoundToMoveTo(view) || court < 1 || court > courts) {
    return refuse('noSuchPlace');
  }

  const others = view.fixtures.filter((other) => other !== fixture && !isBye(other));
  const [before, after] = [
    others.filter((other) => feeds(other, fixture)),
    others.filter((other) => feeds(fixture, other)),
  ];
  if (before.some((other) => other.round > round)) return refuse('beforeFeeder');
  if (after.some((other) => other.round < round)) return refuse('afterNext');

  const entrants = entrantsIn(fixture);
  const meanwhile = others.filter((other) => time !== null && other.time === time && !other.result);
  const sharesEntrant = (other: Fixture): boolean =>
    [...before, ...after].includes(other) ||
    entrantsIn(other).some((one) => entrants.includes(one));
  if (meanwhile.some(sharesEntrant)) return refuse('entrantBooked');
  if (meanwhile.some((other) => other.court === court)) return refuse('courtBooked');
  return ok([{ type: 'moved', fixture: id, round, court, time }]);
}
