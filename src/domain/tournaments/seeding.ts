import { type Ladder, sideRating } from '../club/ladder.ts';
import { moved, shuffled } from '../core/order.ts';
import { ok, refuse } from '../core/result.ts';
import type { TournamentCommand } from './commands.ts';
import { seed } from './entries.ts';
import type { Lineup } from './tournament.ts';

export function ratingOf({ players }: Lineup, ladder: Ladder, start: number): number {
  return sideRating(ladder, players, start);
}

/** Equal ratings keep the order that they are in. */
export function seedByRating(ladder: Ladder, start: number): TournamentCommand {
  return (view) => {
    if (ladder.withheld) return refuse('ratingsWithheld');
    const order = view.entrants.toSorted(
      (a, b) => ratingOf(b, ladder, start) - ratingOf(a, ladder, start),
    );
    return seed(
      view,
      'rating',
      order.map(({ id }) => id),
    );
  };
}

/** The order that was drawn is what is logged, so it never has to be drawn again. */
export function seedByDraw(random: () => number): TournamentCommand {
  return (view) =>
    seed(
      view,
      'draw',
      shuffled(view.entrants, random).map(({ id }) => id),
    );
}

/** Gives one entrant this seed, from 1. The others keep their order. */
export function seedAt(entrant: string, wanted: number): TournamentCommand {
  return (view) => {
    const ids = view.entrants.map(({ id }) => id);
    const from = ids.indexOf(entrant);
    if (from < 0) return refuse('gone');
    return from === wanted - 1 ? ok([]) : seed(view, 'hand', moved(ids, from, wanted - 1));
  };
}
