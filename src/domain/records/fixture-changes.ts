import { dequal } from 'dequal';
// What an organiser does to a tournament's matches, as plain changes. Each list still has to go
// through `planVoids` before it is committed.
import type { MatchView } from '../core/fold.ts';
import type { RulesLookup } from '../core/game.ts';
import {
  append,
  type ForcedEnd,
  isImported,
  type Match,
  type MatchChange,
  type Setup,
  startMatch,
} from '../core/match.ts';
import type { Seconds } from '../core/record.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import type { Dispute } from '../tournaments/disputes.ts';
import { type Fixture, type FixtureMatch, hasBothSides } from '../tournaments/fixture.ts';
import { lonersByMatch } from '../tournaments/loners.ts';
import { restorable } from '../tournaments/restorable.ts';
import { orientation } from '../tournaments/results.ts';
import { withChanges } from '../tournaments/tournament.ts';
import { optionsFor, type TournamentView } from '../tournaments/view.ts';
import type { PlannedChange } from './changes.ts';
import { appendToMatch, createMatch, isRecordChange, mergeRecord } from './changes.ts';
import { parseMatch } from './schemas/match.ts';
import { withFormatVersion } from './version.ts';

/** `gone`: the fixture or its match has changed since it was shown, as in another tab. */
export type FixtureProblem = 'gone' | 'impossible';

export type PlannedChanges = Result<PlannedChange[], FixtureProblem>;

/** What the device supplies for a match that may have to be made. */
export interface NewMatchInputs {
  id: string;
  sequence: number;
  now: Seconds;
  rulesFor: RulesLookup;
}

/** How a match names its fixture. */
export function fixtureRef(
  { id: tournament }: TournamentView,
  { id, meeting }: Fixture,
): NonNullable<Setup['fixture']> {
  return { tournament, id, ...(meeting !== 0 && { meeting }) };
}

export function lineupsOf({ sides }: Fixture): Required<Pick<Setup, 'sides' | 'names'>> {
  const entrants = sides.map((side) => side.entrants ?? []);
  return {
    sides: entrants.map((side) => side.flatMap(({ players }) => players)),
    names: entrants.map((side) => (side.length === 1 ? (side[0]?.name ?? null) : null)),
  };
}

/** All of its match's setup that a fixture decides. */
export function setupFor(
  view: TournamentView,
  fixture: Fixture,
): Omit<Setup, 'playedAt' | 'sequence'> {
  const { sides, names } = lineupsOf(fixture);
  return {
    game: view.game,
    options: optionsFor(view.settings, fixture),
    sides,
    ...(names.some((name) => name !== null) && { names }),
    rated: view.settings.rated,
    fixture: fixtureRef(view, fixture),
  };
}

/** A match for a fixture, with nothing played yet. */
export function matchFor(
  view: TournamentView,
  fixture: Fixture,
  { id, sequence, now }: NewMatchInputs,
): Match {
  return startMatch(id, { ...setupFor(view, fixture), playedAt: now, sequence }, now);
}

/** Nothing is saved that could not be read back. */
export function isReadable(match: Match, rulesFor: RulesLookup): boolean {
  return parseMatch(withFormatVersion(match), rulesFor).ok;
}

export function making(match: Match, { rulesFor, now }: NewMatchInputs): PlannedChanges {
  if (!isReadable(match, rulesFor)) return refuse('impossible');
  return ok([createMatch(match), { type: 'played', match: match.id, at: now }]);
}

/** The same ending for sides in another order, which gives each one's number in `ending`. */
export function reordered(ending: ForcedEnd, order: readonly number[]): ForcedEnd {
  if (ending.type === 'forfeited')
    return { ...ending, sides: ending.sides.map((side) => order.indexOf(side)) };
  if (ending.type !== 'recorded') return ending;
  const { places, scores, sets, loners } = ending.outcome;
  const inOrder = (values: readonly number[]): number[] =>
    order.flatMap((side) => values[side] ?? []);
  const outcome = {
    places: inOrder(places),
    scores: inOrder(scores),
    ...(sets && { sets: sets.map(inOrder) }),
    ...(loners && { loners: order.map((side) => loners[side] ?? []) }),
  };
  return { ...ending, outcome };
}

/** For each side of a match, its number in the fixture. `order` is the match's `orientation`. */
export function inverseOf(order: readonly number[]): number[] {
  return order.map((_, side) => order.indexOf(side));
}

/** An ending that was typed for a fixture, for the match that it has. `order` is that match's `orientation`. */
function asSeatedIn(
  { setup }: MatchView,
  order: readonly number[],
  typed: ForcedEnd,
  fixture: Fixture,
  { context }: TournamentView,
): ForcedEnd {
  const ending = reordered(typed, inverseOf(order));
  if (ending.type !== 'recorded' || typed.type !== 'recorded' || !typed.outcome.loners)
    return ending;
  const loners = lonersByMatch(fixture, typed.outcome.loners, setup.sides, order, context.personOf);
  return { ...ending, outcome: { ...ending.outcome, loners } };
}

/** Files call a forfeit unrated because it is one. A result in its place follows the tournament. */
function rerating(view: TournamentView, before: MatchView, ending: ForcedEnd): MatchChange[] {
  const isFromFile = before.forfeited && !before.rated && isImported(before.match.events);
  return isFromFile && ending.type === 'recorded' && view.settings.rated
    ? [{ type: 'amended', setup: { rated: true } }]
    : [];
}

/**
 * A typed result or a forfeit, with its sides in the fixture's order. `before` is the match that
 * the fixture has, if any: it is corrected, and keeps its throws.
 */
export function enterResult(
  view: TournamentView,
  fixture: Fixture,
  ending: ForcedEnd,
  before: MatchView | undefined,
  made: NewMatchInputs,
): PlannedChanges {
  const { now, rulesFor } = made;
  if (!view.started || !hasBothSides(fixture) || before?.id !== fixture.match?.id)
    return refuse('gone');
  if (!before) return making(append(matchFor(view, fixture, made), [ending], now), made);
  const order = orientation(before.setup, fixture, view.context.personOf);
  const changes = [
    ...rerating(view, before, ending),
    order ? asSeatedIn(before, order, ending, fixture, view) : ending,
  ];
  if (!isReadable(append(before.match, changes, now), rulesFor)) return refuse('impossible');
  return ok([
    appendToMatch(before.match, changes, now),
    { type: 'played', match: before.id, at: now },
  ]);
}

/** A game to score live. A drawn game that it replaces is void. */
export function startLive(
  view: TournamentView,
  fixture: Fixture,
  made: NewMatchInputs,
): PlannedChanges {
  const { result, match } = fixture;
  if (!view.started || !hasBothSides(fixture) || result || match?.finished === false)
    return refuse('gone');
  const started = making(matchFor(view, fixture, made), made);
  return started.ok && match ? ok([...started.value, ...voiding([match], made.now)]) : started;
}

export function removeResult({ match }: Fixture, now: Seconds): PlannedChanges {
  return match ? ok([appendToMatch(match.id, [{ type: 'deleted' }], now)]) : refuse('gone');
}

/** Makes a void or removed match count, at a fixture where its two sides meet. */
export function restoreResult(
  view: TournamentView,
  fixture: Fixture,
  id: string,
  now: Seconds,
): PlannedChanges {
  const match = restorable(view, fixture).find((one) => one.id === id);
  if (!match) return refuse('gone');
  const isNamed = dequal([match.fixture, match.meeting ?? 0], [fixture.id, fixture.meeting]);
  const changes: (MatchChange | false)[] = [
    view.context.removed.includes(match) && { type: 'restored' },
    match.isMarked === true && { type: 'reinstated' },
    !isNamed && { type: 'amended', setup: { fixture: fixtureRef(view, fixture) } },
  ];
  return ok([
    appendToMatch(
      id,
      changes.filter((change) => change !== false),
      now,
    ),
  ]);
}

function voiding(matches: readonly FixtureMatch[], now: Seconds): PlannedChange[] {
  return matches.map(({ id }) => appendToMatch(id, [{ type: 'voided' }], now));
}

/** Voids the other list. Two phones that choose differently void both, and both can be restored. */
export function resolveDispute(
  dispute: Dispute,
  keep: 'counting' | 'waiting',
  now: Seconds,
): PlannedChange[] {
  return voiding(keep === 'counting' ? dispute.waiting : dispute.counting, now);
}

const OPPOSITES: Partial<Record<string, MatchChange>> = {
  deleted: { type: 'restored' },
  voided: { type: 'reinstated' },
};

/** Takes back what `done` removed and voided. `before` is the tournament as it was until then. */
export function undoChanges(
  view: TournamentView,
  before: TournamentView,
  done: readonly { type: string }[],
  now: Seconds,
): PlannedChange[] {
  const known = new Set(before.log.events.map(({ id }) => id));
  return done.filter(isRecordChange).flatMap((change): PlannedChange[] => {
    if (change.type === 'append') {
      const opposites = change.events.flatMap(({ type }) => OPPOSITES[type] ?? []);
      return opposites.length > 0 ? [appendToMatch(change.id, opposites, now)] : [];
    }
    if (change.type !== 'merge' || change.kind !== 'tournament') return [];
    const targets = change.record.events.flatMap(({ id }) => (known.has(id) ? [] : id));
    return [
      mergeRecord('tournament', withChanges(view.log, [{ type: 'retracted', targets }], now)),
    ];
  });
}
