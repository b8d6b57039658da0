import { dequal } from 'dequal';
import { placesFrom } from '../../../club/result-draft.ts';
import type { MatchSummary } from '../../../club/summary.ts';
import { hashId } from '../../../core/ids.ts';
import { append, type Match, type MatchChange, type Setup } from '../../../core/match.ts';
import { nameKey } from '../../../core/names.ts';
import { hasTwoStages } from '../../../tournaments/settings.ts';
import { optionsFor } from '../../../tournaments/view.ts';
import { ID, PLAYER_IDS } from '../fields.ts';
import { editsTo, endEventsOf, FACTS, factKey, factsOf, pickFacts } from './corrections.ts';
import { hasExportedNames, isAsExported, questionResult } from './doubts.ts';
import { amendTarget, type ImportJob, importLogOf } from './job.ts';
import { isSameMeeting, planKnown } from './known-rows.ts';
import { occasionOf } from './meetings.ts';
import type { SlicedWork } from './parsed-sheet.ts';
import { placeMatches } from './place-matches.ts';
import { refitRatings } from './ratings.ts';
import { readMatch, type WrittenMatch } from './read-match.ts';
import { sideReader } from './read-sides.ts';
import { RowIds } from './row-ids.ts';
import type { AcceptedRow } from './row-matcher.ts';
import { type ResultRow, RowMatcher } from './row-matcher.ts';
import { followOrder, goesByOrder } from './row-order.ts';
import { acceptTeams, findTeams, lineupOf } from './teams.ts';

/** In a tournament a side can be written as its team's name alone. */
function spellOutTeams(
  { target, club }: ImportJob,
  { sides }: WrittenMatch,
): WrittenMatch['sides'] {
  return sides.map((side) => {
    const [name = '', second] = side.players;
    const team = target?.entrants.find(
      (entrant) => entrant.name && !second && nameKey(entrant.name) === nameKey(name),
    );
    if (!team) return side;
    const players = team.players.map((id) => club.memberOf.get(id)?.name ?? '');
    return { ...side, name: team.name, players, members: team.players };
  });
}

/** Whether every stage of the chosen tournament is several sets decided on total points. */
function isOnPoints({ target }: ImportJob): boolean {
  if (!target) return false;
  const { format, options, knockoutOptions } = target.settings;
  return [options, (hasTwoStages(format) && knockoutOptions) || options]
    .map(target.context.formatOf)
    .every(({ sets, decidedBy }) => sets > 1 && decidedBy === 'points');
}

function* readRows(job: ImportJob, rowIds: RowIds): SlicedWork<ResultRow[]> {
  const readSides = sideReader(job);
  const onPoints = isOnPoints(job);
  const exportedIds = new Set<string>();
  const results: ResultRow[] = [];
  for (const [position, row] of job.rows.entries()) {
    yield position / job.rows.length / 2;
    const match = readMatch(job, row, readSides);
    if (!match) continue;
    const [exported] = row.ids(ID);
    if (exported && exportedIds.has(exported)) row.fail(ID, 'idRepeated');
    if (exported) exportedIds.add(exported);
    const rowId = exported ?? rowIds.next(match);
    if (!row.isSound) continue;
    // After the id is made, which must not depend on the tournament that is chosen.
    const places =
      onPoints && !match.givesPlaces ? placesFrom([match.outcome.scores]) : match.outcome.places;
    const [sides, outcome] = [spellOutTeams(job, match), { ...match.outcome, places }];
    const read = { written: match, occasion: occasionOf(match), position: results.length };
    results.push({ ...match, ...read, sides, outcome, row, rowId });
  }
  return results;
}

/** The rows that are here already show whom the file means by its names and its ids. */
function learnNames({ people }: ImportJob, one: ResultRow): void {
  const { row, known } = one;
  const [names, ids] = [one.sides.flatMap(({ players }) => players), row.ids(PLAYER_IDS)];
  const seated = known?.made ? known.match.sides.flat() : [];
  const isVouched = ids.length > 0 && hasExportedNames(one);
  names.forEach((name, seat) => {
    const id = ids.length === names.length ? ids[seat] : undefined;
    if (id) people.expect(name, id, isVouched);
    if (seated[seat]) people.recall(name, id, seated[seat]);
  });
}

function setupFor(accepted: AcceptedRow, tournament: Partial<Setup> = {}): Setup {
  const { game, teams, playedAt, sequence, rated, fixture } = accepted;
  const names = teams.map(({ name }) => name);
  return {
    game: game.id,
    options: game.rules.defaultOptions,
    sides: teams.map((team) => lineupOf(team).players),
    ...(names.some(Boolean) && { names }),
    playedAt,
    sequence,
    ...(fixture && { fixture }),
    ...tournament,
    rated: rated ?? tournament.rated ?? true,
  };
}

function matchOf({ now }: ImportJob, accepted: AcceptedRow, setup: Setup): Match {
  const { id, teams, outcome, forfeiting, isVoid } = accepted;
  const isWalkover =
    forfeiting.length > 0 && teams.length === 2 && outcome.scores.every((score) => score === 0);
  const started: Match = { id, events: [{ type: 'started', at: now, setup, imported: true }] };
  const forcedEnds = endEventsOf(accepted).slice(isWalkover ? 1 : 0);
  return append(started, [...forcedEnds, ...(isVoid ? editsTo({ isVoid }) : [])], now);
}

/** Under its old id, by which another phone that imported the same row knows it. */
function bringBack(
  job: ImportJob,
  { id, outcome, forfeiting, isVoid }: AcceptedRow,
  setup: Setup,
): void {
  const view = importLogOf(job, id);
  if (!view) return;
  const [was, said] = [factsOf(view), { ...setup, isVoid, ending: { outcome, forfeiting } }];
  const differing = FACTS.filter(
    (fact) => factKey(job.club, was, fact) !== factKey(job.club, said, fact),
  );
  const changes: MatchChange[] = [{ type: 'restored' }, ...editsTo(pickFacts(said, differing))];
  if (setup.fixture && !dequal(setup.fixture, view.setup.fixture)) {
    changes.push({ type: 'amended', setup: { fixture: setup.fixture } });
  }
  job.written.edits.push({ view, changes });
}

/** No edit takes a match out of its tournament, or gives it another game or number of sides. */
function canBringBack(
  { target }: ImportJob,
  one: ResultRow,
  { game, sides, fixture }: MatchSummary,
): boolean {
  const isPlaced = Boolean(target ?? one.fixture);
  return game === one.game.id && sides.length === one.sides.length && (isPlaced || !fixture);
}

function remember({ traces }: ImportJob, one: ResultRow, match: string): void {
  const row = one.rowId === match ? {} : { row: one.rowId };
  const isAlias = one.known?.match.id === match && !one.known.seen;
  if (!one.row.isExported || isAlias) traces.rows.push({ match, ...row, ...one.occasion });
}

export function* planMatches(job: ImportJob): SlicedWork<void> {
  const { target, club, traces } = job;
  const rowIds = new RowIds();
  const results = yield* readRows(job, rowIds);
  yield* followOrder(job, results, rowIds);
  const notesAll = goesByOrder(results);
  const noted = new Map<number, string>();
  const recogniser = new RowMatcher(job, results);
  yield* recogniser.findSeen();
  for (const one of results) {
    learnNames(job, one);
    yield;
  }
  for (const one of results) {
    if (!one.known || one.row.isExported) one.teams = findTeams(job, one.row, one.sides);
    yield 0.5 + one.position / results.length / 2;
  }
  yield* recogniser.findChanged();

  const houseRules = [target?.settings.options, target?.settings.knockoutOptions].filter(Boolean);
  // After every match that is here, so that two files of one day keep the order of their import.
  const first = club.matches.reduce((next, { sequence }) => Math.max(next, sequence + 1), 0);
  const accepted: AcceptedRow[] = [];
  for (const one of results) {
    yield;
    const { row, known } = one;
    const was = known && recogniser.sources.occasionOf(known.match.id);
    const stored = row.isSound && isSameMeeting(one, was) ? known?.match : undefined;
    if (stored && planKnown(job, one, stored, was) !== 'replace') {
      if (row.verdict === 'fail' || row.skipped === 'unplayed') continue;
      traces.held.push(stored.id);
      const isAsNoted = known?.seen && !row.updates && one.rowId === stored.id;
      if (notesAll || !isAsNoted) noted.set(one.position, stored.id);
      continue;
    }
    if (target && one.game.id !== target.game) row.fail('Game', 'otherGame');
    if (row.isSound && !isAsExported(one, stored !== undefined))
      questionResult(row, one, houseRules);
    const teams = row.isSound && (one.teams ?? findTeams(job, row, one.sides));
    if (!teams) continue;

    let id = recogniser.matchIdFor(one.rowId);
    while (recogniser.matchUnder(id)) {
      id = recogniser.matchIdFor(row.isExported ? hashId(id) : rowIds.next(one.written));
    }
    const undone = recogniser.undoneUnder(id);
    if (undone && !canBringBack(job, one, undone)) id = hashId(id);
    // A row without a date does not move the match that it replaces to today.
    const { playedAt } = stored && !one.date ? stored : one;
    accepted.push({
      ...one,
      id,
      teams,
      playedAt,
      sequence: first + one.position,
      replaces: stored,
    });
  }

  const placed =
    target &&
    (yield* placeMatches(
      target,
      accepted.filter(({ isVoid }) => !isVoid),
      job.now,
    ));
  if (target && placed) amendTarget(job, target.log, placed.log);
  for (const one of accepted) {
    yield;
    const { id, row, replaces } = one;
    if (!row.isSound) continue;
    const fixture = placed?.fixtures.get(one);
    const setup = setupFor(
      one,
      target &&
        fixture && {
          options: optionsFor(target.settings, fixture),
          rated: target.settings.rated,
          fixture: { tournament: target.id, id: fixture.id },
        },
    );
    acceptTeams(job, one.teams);
    if (recogniser.undoneUnder(id)) bringBack(job, one, setup);
    else job.written.matches.push(matchOf(job, one, setup));
    const replaced = replaces && importLogOf(job, replaces.id);
    if (replaced) {
      job.written.edits.push({ view: replaced, changes: [{ type: 'deleted' }] });
      traces.replaced.push({ match: replaced.id, by: id });
      row.updates = true;
    }
    traces.matches.push(id);
    noted.set(one.position, id);
  }
  for (const one of results) {
    const match = noted.get(one.position);
    if (match) remember(job, one, match);
  }
  yield* refitRatings(
    job,
    accepted.filter(({ row, isVoid }) => row.isSound && !isVoid),
  );
}
