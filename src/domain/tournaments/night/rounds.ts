// How a club night stands. It has no plan ahead: each round is drawn from those who are there.
import { entrantsIn, type Fixture } from '../fixture.ts';
import { publishedRounds } from '../published.ts';
import { roundCount } from '../settings.ts';
import type { TournamentState } from '../state.ts';
import type { Entrant, Pairing } from '../tournament.ts';

/** A round whose games were all dropped did not take place, and its number is used again. */
export function nightRounds(plan: TournamentState): Pairing[] {
  return publishedRounds(plan).filter(({ tables }) => tables.length > 0);
}

/** Null once the night has had all its rounds. */
export function nextNightRound(plan: TournamentState): number | null {
  const next = (nightRounds(plan).at(-1)?.round ?? 0) + 1;
  return !plan.roundsClosed && next <= roundCount(plan.settings, plan.field) ? next : null;
}

/** Everybody but those who were ticked and then unticked without a game. */
export function attendees(entrants: readonly Entrant[], fixtures: readonly Fixture[]): Entrant[] {
  const drawn = new Set(fixtures.flatMap(entrantsIn));
  return entrants.filter((entrant) => !entrant.withdrawal || drawn.has(entrant));
}
