import { dequal } from 'dequal';
import type { MatchView } from '../core/fold.ts';
import { append, type ForcedEnd, type MatchChange, type SetupChanges } from '../core/match.ts';
import { soleWinner } from '../core/places.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { type Fixture, needsWinner } from '../tournaments/fixture.ts';
import type { ClubWithTournaments } from '../tournaments/in-club.ts';
import { optionsFor, type TournamentView } from '../tournaments/view.ts';
import type { PlannedChange } from './changes.ts';
import { appendToMatch, createMatch, mergeRecord } from './changes.ts';
import {
  fixtureRef,
  inverseOf,
  isReadable,
  lineupsOf,
  matchFor,
  type NewMatchInputs,
  reordered,
} from './fixture-changes.ts';

export type LinkedProblem = 'unfinished' | 'level' | 'usedElsewhere' | 'isVoid' | 'otherSides';

/** A game from another phone, as it stands once merged with this device's copy. */
export interface LinkedResult {
  club: ClubWithTournaments;
  view: TournamentView;
  fixture: Fixture;
  game: MatchView;
}

/** Whether it is the match of another fixture, in any tournament. */
export function isUsedElsewhere({ club, view, fixture, game }: LinkedResult): boolean {
  return [...club.tournaments.values()].some((one) =>
    one.fixtures.some(
      ({ id, match }) => match?.id === game.id && (one.id !== view.id || id !== fixture.id),
    ),
  );
}

export function linkedProblem(linked: LinkedResult): LinkedProblem | null {
  const { status, forfeited, outcome, isVoid } = linked.game;
  if (status !== 'finished') return 'unfinished';
  if (isUsedElsewhere(linked)) return 'usedElsewhere';
  if (isVoid) return 'isVoid';
  const isDraw = !forfeited && soleWinner(outcome.places) === null;
  return isDraw && needsWinner(linked.fixture) ? 'level' : null;
}

export function hasOtherRules({ view, fixture, game }: LinkedResult): boolean {
  return !dequal(game.setup.options, optionsFor(view.settings, fixture));
}

function naming({ view, fixture, game }: LinkedResult, reseated: SetupChanges = {}): MatchChange[] {
  const named = fixtureRef(view, fixture);
  const setup: SetupChanges = {
    ...reseated,
    ...(!dequal(game.setup.fixture, named) && { fixture: named }),
    ...(game.rated && !view.settings.rated && { rated: false }),
  };
  return [
    ...(game.deleted ? [{ type: 'restored' } as const] : []),
    ...(Object.keys(setup).length > 0 ? [{ type: 'amended', setup } as const] : []),
  ];
}

function replacing(
  { fixture: { match }, game }: LinkedResult,
  { now }: Pick<NewMatchInputs, 'now'>,
): PlannedChange[] {
  return match && match.id !== game.id ? [appendToMatch(match.id, [{ type: 'deleted' }], now)] : [];
}

/** To follow the changes that store the game. Another match that the fixture had is deleted. */
export function takeGame(linked: LinkedResult, made: Pick<NewMatchInputs, 'now'>): PlannedChange[] {
  const changes = naming(linked);
  const named = changes.length > 0 ? [appendToMatch(linked.game.id, changes, made.now)] : [];
  return [...named, ...replacing(linked, made)];
}

/**
 * Stores a game that was played under other names, for the fixture's players. `order` gives its side
 * for each of the fixture's. It keeps its id, so that it can never count a second time.
 */
export function takeReseated(
  linked: LinkedResult,
  order: readonly number[],
  isStored: boolean,
  made: NewMatchInputs,
): Result<PlannedChange[], LinkedProblem> {
  const { view, fixture, game } = linked;
  const { now, rulesFor } = made;
  const { sides, names } = lineupsOf(fixture);
  const seats = inverseOf(order);
  const reseated = {
    sides: seats.map((side) => sides[side] ?? []),
    names: seats.map((side) => names[side] ?? null),
  };
  const changes = naming(linked, reseated);
  const isAlike = reseated.sides.every(
    ({ length }, side) => length === game.setup.sides[side]?.length,
  );
  if (isAlike && isReadable(append(game.match, changes, now), rulesFor)) {
    return ok([
      mergeRecord('match', game.match),
      appendToMatch(game.id, changes, now),
      ...replacing(linked, made),
    ]);
  }
  // Its moves name seats that these sides do not have, so only its result can be taken.
  const { forcedEnd, outcome } = game;
  const ending: ForcedEnd =
    forcedEnd?.type === 'forfeited'
      ? { type: 'forfeited', sides: forcedEnd.sides }
      : { type: 'recorded', outcome };
  const blank = matchFor(view, fixture, { ...made, id: game.id });
  // Chosen, so that saving the link as well does not take the result from its fixture.
  const typed = append(blank, [reordered(ending, order), { type: 'chosen' }], now);
  if (isStored || !isReadable(typed, rulesFor)) return refuse('otherSides');
  return ok([createMatch(typed), ...replacing(linked, made)]);
}
