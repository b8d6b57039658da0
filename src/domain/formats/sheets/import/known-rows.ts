// What becomes of a row whose match the club has already.
import { dequal } from 'dequal';
import { omit } from 'es-toolkit';
import { placesFrom } from '../../../club/result-draft.ts';
import { isTypedIn } from '../../../club/revisions.ts';
import type { MatchSummary } from '../../../club/summary.ts';
import type { MatchView } from '../../../core/fold.ts';
import { isImported } from '../../../core/match.ts';
import { matchFormatOf } from '../../../core/match-format.ts';
import { nameKey } from '../../../core/names.ts';
import { soleWinner } from '../../../core/places.ts';
import { placesFollow } from '../../../core/score-check.ts';
import { effectsOf, isUndone, type Occasion, type RowFacts } from '../../../records/import-log.ts';
import { dayAt } from '../dates.ts';
import {
  editsTo,
  FACTS,
  type Fact,
  factKey,
  factsOf,
  inOrderOf,
  isSameMoment,
  pastFacts,
  pickFacts,
} from './corrections.ts';
import { isAsExported, questionResult } from './doubts.ts';
import { type ImportJob, importLogOf } from './job.ts';
import { hasHadName } from './name-history.ts';
import type { ResultRow } from './row-matcher.ts';
import { findTeams, lineupOf } from './teams.ts';

/** Whether the row is the stored match that it resembles. The user is asked where that is open. */
export function isSameMeeting(one: ResultRow, was: Occasion | undefined): boolean {
  const { known, row, occasion, teams, sides, outcome, date, rated, forfeiting } = one;
  if (!known) return false;
  const { match, similarity, seen, repeats } = known;
  const names =
    teams?.map(({ people }) => people.map(({ member }) => member)) ??
    sides.map(({ players }) => players.map((name) => ({ name })));
  const { playedAt } = date ? one : match;
  const said = {
    names,
    outcome,
    playedAt,
    rated,
    forfeited: forfeiting.length > 0,
    isVoid: one.isVoid || match.standing === 'void',
  };
  row.compared = { match, was: row.isExported ? occasion : was, occasion, said };
  if (similarity === 'same' && (seen || repeats)) return true;
  return row.ask(repeats ? 'repeat' : 'correction', similarity !== 'unlikely');
}

const wasEdited = ({ revisions }: MatchSummary, aspect: 'players' | 'date'): boolean =>
  revisions.some(({ aspects }) => aspects.includes(aspect));

/** The row's sides, if the match's own players have had all its names, even ones deleted since. */
function seatedAs(
  { club }: ImportJob,
  { sides }: ResultRow,
  match: MatchSummary,
): string[][] | undefined {
  const free = match.sides.flat();
  const take = (name: string): string[] => {
    const seat = free.findIndex((id) => {
      const member = club.memberOf.get(id);
      return member && (member.name === name || hasHadName(member, nameKey(name)));
    });
    return seat < 0 ? [] : free.splice(seat, 1);
  };
  const found = sides.map(({ players }) => players.flatMap(take));
  return found.every(({ length }, side) => length === sides[side]?.players.length)
    ? found
    : undefined;
}

function movesDate(job: ImportJob, one: ResultRow, match: MatchSummary, was?: Occasion): boolean {
  const { date, playedAt, known, row } = one;
  if (!date || (known?.seen && !row.isExported && !wasEdited(match, 'date'))) return false;
  if (!known?.seen && was?.day === date.day && was.time === date.time?.seconds) return false;
  if (!date.time) return date.day !== dayAt(match.playedAt, job.zoneAt);
  return was && !row.isExported
    ? playedAt !== match.playedAt
    : !isSameMoment(playedAt, match.playedAt);
}

/** What the row says, with its sides in the match's order. Undefined if a name fails. */
function factsIn(
  job: ImportJob,
  one: ResultRow,
  match: MatchSummary,
  was?: Occasion,
): RowFacts | undefined {
  const { row, outcome, forfeiting, playedAt, rated, isVoid } = one;
  const said: RowFacts = {
    ending: { outcome, forfeiting },
    ...(movesDate(job, one, match, was) && { playedAt }),
    ...(rated !== undefined && { rated }),
    // No file makes a void match count again.
    ...(isVoid && match.standing !== 'void' && { isVoid }),
  };
  if (one.known?.made && !row.isExported && !wasEdited(match, 'players')) return said;
  const seated = row.isExported ? undefined : seatedAs(job, one, match);
  if (!seated) one.teams ??= findTeams(job, row, one.sides);
  const sides = seated ?? one.teams?.map((team) => lineupOf(team).players);
  if (sides?.length !== match.sides.length) return sides && { ...said, sides };
  return inOrderOf(job.club, match.sides, { ...said, sides });
}

/** A row that says only who won does not take away the scores that its match has. */
function addsNoEnding({ ending }: RowFacts, { places }: MatchSummary): boolean {
  const { outcome } = ending ?? {};
  if (!outcome || outcome.scores.length > 0 || outcome.places.length !== places.length)
    return false;
  return (
    placesFollow(places, (a, b) => (outcome.places[a] ?? 0) < (outcome.places[b] ?? 0)) &&
    soleWinner(places) === soleWinner(outcome.places)
  );
}

/** From the summary alone, which spares reading the log of every match that is as it was. */
function agrees({ club }: ImportJob, said: RowFacts, match: MatchSummary): boolean {
  const { sides, ending, playedAt, rated } = said;
  const { outcome = match, forfeiting = [] } = ending ?? {};
  const standings = [rated !== false && 'rated', rated !== true && 'unrated'];
  return (
    playedAt === undefined &&
    !said.isVoid &&
    forfeiting.length === 0 &&
    standings.includes(match.standing) &&
    dequal([outcome.scores, outcome.places], [match.scores, match.places]) &&
    (!sides || factKey(club, said, 'sides') === factKey(club, match, 'sides'))
  );
}

/** Whether the match has said this before and was corrected. An undone correction does not count. */
function isOutdated(
  { club, imports }: ImportJob,
  view: MatchView,
  said: RowFacts,
  fact: Fact,
): boolean {
  const says = (facts: RowFacts): boolean =>
    fact === 'playedAt' && facts.playedAt !== undefined
      ? isSameMoment(facts.playedAt, said.playedAt ?? 0)
      : factKey(club, facts, fact) === factKey(club, said, fact);
  const takenBack = imports
    .filter(isUndone)
    .flatMap((log) => effectsOf(log).corrections)
    .some(({ match, after }) => match === view.id && says(after));
  return !takenBack && pastFacts(view).some(says);
}

/** Throws belong to their game and their seats. */
function fits(one: ResultRow, { sides }: RowFacts, { setup, steps }: MatchView): boolean {
  const shape = (lineups: string[][]): string =>
    steps.length > 0 ? `${lineups.map(({ length }) => length)}` : `${lineups.length}`;
  return one.game.id === setup.game && shape(sides ?? setup.sides) === shape(setup.sides);
}

/** Places that the row leaves to its scores follow the match's own rules, or stay as they are. */
function withPlaces(said: RowFacts, { rules, setup, outcome: stored }: MatchView): RowFacts {
  if (!said.ending) return said;
  const { scores, sets = [scores] } = said.ending.outcome;
  const isAsStored = dequal(sets, stored.sets?.length ? stored.sets : [stored.scores]);
  const format = matchFormatOf(rules, setup.options);
  const onPoints = format.sets > 1 && format.decidedBy === 'points';
  const places = isAsStored ? stored.places : placesFrom(onPoints ? [scores] : sets);
  return { ...said, ending: { ...said.ending, outcome: { ...said.ending.outcome, places } } };
}

/** They belong to the match's seats, so a corrected score keeps them and other players do not. */
function withLoners(facts: RowFacts, { outcome: { loners } }: MatchView): RowFacts {
  if (!facts.ending || facts.sides || !loners) return facts;
  return { ...facts, ending: { ...facts.ending, outcome: { ...facts.ending.outcome, loners } } };
}

function correct(job: ImportJob, one: ResultRow, written: RowFacts, view: MatchView): void {
  const { row } = one;
  const said = one.givesPlaces ? written : withPlaces(written, view);
  const now = factsOf(view);
  const differing = FACTS.filter(
    (fact) =>
      said[fact] !== undefined && factKey(job.club, said, fact) !== factKey(job.club, now, fact),
  );
  const fresh = differing.filter((fact) => !isOutdated(job, view, said, fact));
  const reverts = fresh.length < differing.length && row.ask('outdated', false);
  const taken = reverts ? differing : fresh;
  if (taken.length === 0) {
    if (differing.length > 0) row.skipped = 'differs';
    return;
  }
  // An export without a check may have been typed over too.
  if (taken.includes('ending') && !isAsExported(one, true)) {
    questionResult(row, one, [view.setup.options]);
  }
  if (!row.isSound) return;
  const after = withLoners(pickFacts(said, taken), view);
  const seats = after.sides?.flat() ?? [];
  for (const person of one.teams?.flatMap(({ people }) => people) ?? []) {
    if (seats.includes(person.id)) job.people.accept(person);
  }
  job.written.edits.push({ view, changes: editsTo(after) });
  job.traces.corrections.push({ match: view.id, before: pickFacts(now, taken), after });
  row.updates = true;
}

/**
 * Skips the row, or corrects its match. `replace`: its game or its number of sides is another,
 * which no edit can change, so the row has to come in as a new match in that one's place.
 */
export function planKnown(
  job: ImportJob,
  one: ResultRow,
  match: MatchSummary,
  was: Occasion | undefined,
): 'replace' | undefined {
  const { row, known, game } = one;
  if (match.standing === 'deleted') row.skipped = 'deleted';
  const facts = row.isSound ? factsIn(job, one, match, was) : undefined;
  if (!facts) return undefined;
  const said = addsNoEnding(facts, match) ? omit(facts, ['ending']) : facts;
  const isSeen = known?.seen && game.id === match.game && agrees(job, said, match);
  const view = isSeen ? undefined : importLogOf(job, match.id);
  if (view && !fits(one, said, view)) {
    if (isTypedIn(view) || (isImported(view.match.events) && view.steps.length === 0)) {
      return 'replace';
    }
    row.fail(null, 'played');
  } else if (view) {
    correct(job, one, said, view);
  }
  if (!row.isSound || row.updates) return undefined;
  if (was && !known?.seen && !dequal(was, one.occasion)) row.updates = true;
  else row.skipped = 'known';
  return undefined;
}
