import { compareText } from '../../../core/content.ts';
import { soleWinner } from '../../../core/places.ts';
import type { Seconds } from '../../../core/record.ts';
import { ok, refuse } from '../../../core/result.ts';
import { startTournament } from '../../../tournaments/commands.ts';
import type { TournamentDecision } from '../../../tournaments/decision.ts';
import { addEntrants, entriesFor, type NewEntrant } from '../../../tournaments/entries.ts';
import {
  entrantsIn,
  type Fixture,
  type FixtureMatch,
  hasBothSides,
  needsWinner,
} from '../../../tournaments/fixture.ts';
import { HEAT_SIZES } from '../../../tournaments/heats/settings.ts';
import {
  BOUNDS,
  fieldProblem,
  isIndividual,
  isKnockout,
  isPaired,
} from '../../../tournaments/settings.ts';
import { type Tournament, withChanges } from '../../../tournaments/tournament.ts';
import { foldTournament, type TournamentView } from '../../../tournaments/view.ts';
import type { SlicedWork } from './parsed-sheet.ts';
import { publishRounds, type SeatedRow } from './publish-rounds.ts';
import type { AcceptedRow } from './row-matcher.ts';
import { entrantOf, lineupOf, refuseRow, teamKey } from './teams.ts';

export interface PlacedMatch {
  log: Tournament;
  fixtures: Map<AcceptedRow, Fixture>;
}

/** A side is one entrant or, where everybody enters alone, one for each player. */
function lineupsOf(view: TournamentView, { teams }: AcceptedRow): NewEntrant[][] {
  return teams.map((team) =>
    isIndividual(view.settings.format)
      ? team.people.map((person) => entrantOf({ name: null, people: [person] }))
      : [entrantOf(team)],
  );
}

function entrantIds(view: TournamentView): Map<string, string> {
  return new Map(
    view.entrants.flatMap(({ id, lineups }) =>
      lineups.map((players) => [teamKey(view, players), id]),
    ),
  );
}

/** The teams that the rows bring, and the rows that bring them. Nobody can be in two teams. */
function newcomers(
  view: TournamentView,
  matches: readonly AcceptedRow[],
): [NewEntrant[], AcceptedRow[]] {
  const { personOf } = view.context;
  const present = entrantIds(view);
  const entered = new Set(view.entrants.flatMap(({ players }) => players.map(personOf)));
  const coming = new Map<string, NewEntrant>();
  const bringing = matches.filter((match) => {
    const unknownPlayers = lineupsOf(view, match)
      .flat()
      .filter(({ players }) => !present.has(teamKey(view, players)));
    const fresh = unknownPlayers.filter(({ players }) => !coming.has(teamKey(view, players)));
    const people = fresh.flatMap(({ players }) => players.map(personOf));
    if (people.some((id) => entered.has(id))) return refuseRow(match.row, 'enteredTwice');
    if (view.entrants.length + coming.size + fresh.length > BOUNDS.entrants.max)
      return refuseRow(match.row, 'tooMany');
    for (const lineup of fresh) coming.set(teamKey(view, lineup.players), lineup);
    for (const id of people) entered.add(id);
    return unknownPlayers.length > 0;
  });
  return [[...coming.values()], bringing];
}

/** Heats lead to finals, so like a bracket they take only the matches of their own draw. */
function isPairedByFile({ settings: { format } }: TournamentView): boolean {
  return isPaired(format) && format !== 'heats';
}

/** Where the file does the pairing, entering and starting must not. */
function entering(view: TournamentView, lineups: NewEntrant[]): TournamentDecision {
  if (lineups.length === 0) return ok([]);
  if (!isPairedByFile(view)) return addEntrants(view, lineups);
  return ok([
    {
      type: 'entered',
      entries: entriesFor(
        lineups,
        view.entrants.map(({ id }) => id),
      ),
    },
  ]);
}

function starting(view: TournamentView): TournamentDecision {
  if (view.started) return ok([]);
  if (!isPairedByFile(view)) return startTournament(view);
  const problem = fieldProblem(view.settings, view.entrants.length);
  return problem
    ? refuse(problem)
    : ok([{ type: 'started', field: view.entrants.map(({ id }) => id) }]);
}

function asPlayed(
  { id, playedAt, sequence, teams, outcome, forfeiting }: AcceptedRow,
  fixture: Fixture,
): FixtureMatch {
  const { places, scores, sets = [] } = outcome;
  const sides = teams.map((team) => lineupOf(team).players);
  return {
    id,
    fixture: fixture.id,
    finished: true,
    playedAt,
    sequence,
    sides,
    places,
    scores,
    sets,
    forfeiting,
  };
}

const meetingOf = (entrants: readonly string[]): string => entrants.toSorted(compareText).join();

/** Gives each match an open fixture between its sides. In a bracket each pass opens the next round. */
function* fillDraw(
  first: TournamentView,
  seated: readonly SeatedRow[],
): SlicedWork<PlacedMatch['fixtures']> {
  const fixtures: PlacedMatch['fixtures'] = new Map();
  let [view, waiting] = [first, seated];
  for (let before = -1; fixtures.size > before; ) {
    before = fixtures.size;
    const open = new Map<string, Fixture[]>();
    for (const fixture of view.fixtures.filter((one) => hasBothSides(one) && !one.match)) {
      const meeting = meetingOf(entrantsIn(fixture).map(({ id }) => id));
      open.set(meeting, [...(open.get(meeting) ?? []), fixture]);
    }
    waiting = waiting.filter(({ match, sides }) => {
      const fixture = open.get(meetingOf(sides.flat()))?.shift();
      const isLevel = soleWinner(match.outcome.places) === null && match.forfeiting.length === 0;
      if (fixture && isLevel && needsWinner(fixture)) match.row.fail(null, 'level');
      else if (fixture) fixtures.set(match, fixture);
      return !fixture;
    });
    const played = [...fixtures].map(([match, fixture]) => asPlayed(match, fixture));
    const { context } = first;
    view = foldTournament(first.log, {
      ...context,
      matches: [...context.matches, ...played],
    });
    yield;
  }
  for (const { match } of waiting) match.row.fail(null, 'noFixture');
  return fixtures;
}

function* attempt(
  target: TournamentView,
  matches: readonly AcceptedRow[],
  now: Seconds,
): SlicedWork<PlacedMatch> {
  let view = target;
  const apply = (decision: TournamentDecision, affected: readonly AcceptedRow[]): boolean => {
    if (decision.ok)
      view = foldTournament(withChanges(view.log, decision.value, now), view.context);
    else for (const { row } of affected) refuseRow(row, decision.code);
    return decision.ok;
  };
  const [lineups, bringing] = newcomers(view, matches);
  const sound = matches.filter(({ row }) => row.isSound);
  if (!apply(entering(view, lineups), bringing) || !apply(starting(view), sound)) {
    return { log: target.log, fixtures: new Map() };
  }

  const ids = entrantIds(view);
  const seated = sound.map((match): SeatedRow => {
    const [home = [], away = [], ...more] = lineupsOf(view, match).map((side) =>
      side.map(({ players }) => ids.get(teamKey(view, players)) ?? ''),
    );
    return { match, sides: [home, away, ...more] };
  });
  if (!isPairedByFile(view)) {
    return { fixtures: yield* fillDraw(view, seated), log: view.log };
  }
  const { changes, fixtureIds } = publishRounds(view, seated);
  apply(ok(changes), []);
  const byId = new Map(view.fixtures.map((fixture) => [fixture.id, fixture]));
  const fixtures: PlacedMatch['fixtures'] = new Map();
  for (const [match, id] of fixtureIds) {
    const fixture = byId.get(id);
    if (fixture) fixtures.set(match, fixture);
    else match.row.fail(null, 'noFixture');
  }
  return { log: view.log, fixtures };
}

/** Enters the teams, starts the tournament and finds each match its fixture, or fails its row. */
export function* placeMatches(
  target: TournamentView,
  all: readonly AcceptedRow[],
  now: Seconds,
): SlicedWork<PlacedMatch> {
  const most = target.settings.format === 'heats' ? HEAT_SIZES.max : 2;
  for (const { row, teams } of all) {
    if (teams.length < 2 || teams.length > most) row.fail(null, 'sideCount', 2, most);
    else if (
      target.settings.format === 'rotating' &&
      teams.some(({ people }) => people.length !== 2)
    ) {
      row.fail(null, 'sideSize', 2, 2);
    }
  }
  // Again without the rows that failed, whose teams must not be entered.
  for (;;) {
    const matches = all.filter(({ row }) => row.isSound);
    if (matches.length === 0) return { log: target.log, fixtures: new Map() };
    const placed = yield* attempt(target, matches, now);
    if (matches.every(({ row }) => row.isSound)) return placed;
    // The few pairs that a fresh bracket happens to share with the file must not fix its draw.
    const misses = matches.some(({ row }) => row.problems[0]?.code === 'noFixture');
    if (misses && !target.started && isKnockout(target.settings.format)) {
      for (const { row } of matches)
        row.problems.splice(0, 1, { code: 'otherDraw', column: null, details: [] });
    }
    yield;
  }
}
