import { summarise } from '../club/summary.ts';
import { sameContent } from '../core/content.ts';
import { foldWith, type MatchView } from '../core/fold.ts';
import {
  append,
  type Closure,
  isImported,
  type Match,
  type MatchChange,
  startMatch,
} from '../core/match.ts';
import { mergeMatch } from '../core/merge.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { parseMatch } from '../formats/match-record.ts';
import { stamp } from '../formats/version.ts';
import { appendToMatch, createMatch } from '../records/changes.ts';
import { afterMatch, newlyVoid } from '../tournaments/consequences.ts';
import { type Fixture, hasBothSides } from '../tournaments/fixture.ts';
import { asFixtureMatch } from '../tournaments/in-club.ts';
import { orientation } from '../tournaments/results.ts';
import { fixtureById, optionsFor, type TournamentView } from '../tournaments/view.ts';
import { commit } from './commit.ts';
import { openMatches } from './reading.ts';
import { typedIn } from './results.ts';
import { rulesFor } from './rules.ts';
import { newId, now } from './sources.ts';
import { appStore } from './state.ts';
import { currentTournament } from './tournaments.ts';

/** `gone`: the fixture or its match has changed since it was shown, as in another tab. */
export type FixtureProblem = 'gone' | 'impossible';

export type ResultChange = Closure | { type: 'deleted' };

/** A change to a match that has been worked out, and can be looked at before it is saved. */
export interface MatchEdit {
  /** Null for a new match. */
  before: MatchView | null;
  after: MatchView;
}

/** The fixture as it is now, unless its sides or its match are no longer those that were shown. */
function stillAsShown(tournament: string, shown: Fixture): [TournamentView, Fixture] | null {
  const view = currentTournament(tournament);
  const fixture = view?.started ? fixtureById(view, shown.id) : undefined;
  const essence = ({ sides, match }: Fixture): unknown => [
    sides.map(({ entrants }) => entrants?.map(({ id }) => id)),
    match?.finished && [match.id, match.places, match.scores],
  ];
  const isSame = fixture && hasBothSides(fixture) && sameContent(essence(fixture), essence(shown));
  return view && isSame ? [view, fixture] : null;
}

/** A match for a fixture, with nothing played yet. */
export function matchFor(view: TournamentView, fixture: Fixture, id = newId()): Match {
  const at = now();
  const entrants = fixture.sides.map((side) => side.entrants ?? []);
  const names = entrants.map((side) => (side.length === 1 ? (side[0]?.name ?? null) : null));
  const setup = {
    game: view.game,
    options: optionsFor(view.settings, fixture),
    sides: entrants.map((side) => side.flatMap(({ players }) => players)),
    ...(names.some((name) => name !== null) && { names }),
    playedAt: at,
    sequence: appStore.getState().index.nextSequence,
    rated: view.settings.rated,
    fixture: { tournament: view.id, id: fixture.id },
  };
  return startMatch(id, setup, at);
}

/** Nothing is saved that could not be read back. */
function edit(before: MatchView | null, match: Match): Result<MatchEdit, FixtureProblem> {
  if (!parseMatch(stamp(match), rulesFor).ok) return refuse('impossible');
  return ok({ before, after: foldWith(rulesFor, match) });
}

async function opened(id: string): Promise<MatchView | undefined> {
  await openMatches([id]);
  return appStore.getState().matches.get(id);
}

/** The same change, for a match whose two sides are the other way round. */
export function flipped(change: ResultChange): ResultChange {
  if (change.type === 'forfeited')
    return { ...change, sides: change.sides.map((side) => 1 - side) };
  if (change.type !== 'recorded') return change;
  const { places, scores, sets } = change.outcome;
  const outcome = {
    places: places.toReversed(),
    scores: scores.toReversed(),
    ...(sets && { sets: sets.map((set) => set.toReversed()) }),
  };
  return { ...change, outcome };
}

/** Files call a forfeit unrated because it is one. A result in its place follows the tournament. */
function rerating(view: TournamentView, before: MatchView, change: ResultChange): MatchChange[] {
  const isFromFile = before.forfeited && !before.rated && isImported(before.match.events);
  return isFromFile && change.type === 'recorded' && view.settings.rated
    ? [{ type: 'amended', setup: { rated: true } }]
    : [];
}

/**
 * Works out a typed result, a forfeit, or the removal of a result. Sides are in the fixture's
 * order. A match that the fixture already has is corrected, and keeps its throws.
 */
export async function planResult(
  tournament: string,
  shown: Fixture,
  change: ResultChange,
): Promise<Result<MatchEdit, FixtureProblem>> {
  const id = stillAsShown(tournament, shown)?.[1].match?.id;
  const before = id === undefined ? null : await opened(id);
  const [view, fixture] = stillAsShown(tournament, shown) ?? [];
  if (!view || !fixture || before === undefined || fixture.match?.id !== id) return refuse('gone');
  if (!before) return edit(null, append(matchFor(view, fixture), [change], now()));
  const [first] = orientation(before.setup, fixture, view.surroundings.personOf) ?? [];
  const changes = [...rerating(view, before, change), first === 1 ? flipped(change) : change];
  return edit(before, append(before.match, changes, now()));
}

/** False if the match has been changed since the edit was worked out. */
export function saveEdit({ before, after }: MatchEdit): boolean {
  if (!before) return commit(typedIn(after.match));
  const at = now();
  const added = after.match.events.slice(before.match.events.length) as MatchChange[];
  return commit([appendToMatch(before.match, added, at), { type: 'played', match: after.id, at }]);
}

/** Gives the id of the game in which the fixture is scored, starting one if there is none. */
export function scoreLive(tournament: string, shown: Fixture): Result<string, FixtureProblem> {
  const [view, fixture] = stillAsShown(tournament, shown) ?? [];
  if (!view || !fixture || fixture.result) return refuse('gone');
  if (fixture.match && !fixture.match.finished) return ok(fixture.match.id);
  const started = edit(null, matchFor(view, fixture));
  if (!started.ok) return started;
  const { match } = started.value.after;
  commit([createMatch(match), { type: 'played', match: match.id, at: now() }]);
  return ok(started.value.after.id);
}

/** A match from a link, as it would stand once merged with this device's copy. */
export async function asMerged({ id, match }: MatchView): Promise<MatchView> {
  const stored = await opened(id);
  return foldWith(rulesFor, mergeMatch(stored?.match, match, rulesFor));
}

/** The other fixtures of its tournament whose matches would be void if a match became `after`. */
export function voidedBy(after: MatchView, replaced = after.id): Fixture[] {
  const view = currentTournament(after.setup.fixture?.tournament ?? '');
  if (!view) return [];
  const next = afterMatch(view, replaced, asFixtureMatch(summarise(after)));
  return newlyVoid(view, next).filter(({ id }) => !fixtureById(next, id)?.match);
}
