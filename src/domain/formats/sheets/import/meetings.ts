import type { MatchSummary } from '../../../club/summary.ts';
import type { Outcome } from '../../../core/match.ts';
import { nameKey } from '../../../core/names.ts';
import type { Occasion } from '../../../records/import-log.ts';
import { addTo, type ImportSources } from '../../../records/import-sources.ts';
import { dayAt } from '../dates.ts';
import type { ImportJob } from './job.ts';
import type { SlicedWork } from './parsed-sheet.ts';
import type { WrittenMatch } from './read-match.ts';

/** A row or a stored match, in the terms by which one may be known for the other. */
export interface MeetingKeys {
  game: string;
  /** Each of these is '' where it is not given, or not known. */
  day: string;
  time: string;
  event: string;
  round: string;
  table: string;
  /** For each side, its people and its score, or else its place. */
  sides: string[];
  /** Who met, and how that ended, whatever the order of the sides. */
  lineup: string;
  result: string;
  winners: string;
  hasScores: boolean;
  people: string[];
}

export function occasionOf({ event, date, round, table }: WrittenMatch): Occasion {
  return {
    ...(event && { event }),
    ...(date && { day: date.day }),
    ...(date?.time && { time: date.time.seconds }),
    ...(round !== '' && { round: `${round}` }),
    ...(table !== '' && { table: `${table}` }),
  };
}

/** By names, so that a row still finds the match of somebody who has been deleted since. */
export function meetingOf(
  game: string,
  names: readonly string[][],
  { places, scores }: Outcome,
  { event = '', day, time, round = '', table = '' }: Occasion,
): MeetingKeys {
  const teams = names.map((side) => side.toSorted().join('\t'));
  const scored = teams.map((team, side) => `${team}:${scores[side] ?? `#${places[side]}`}`);
  return {
    ...{ game, round, table, day: `${day ?? ''}`, time: `${time ?? ''}` },
    event: event && nameKey(event),
    sides: scored,
    lineup: teams.toSorted().join(' '),
    result: scored.toSorted().join(' '),
    winners: teams
      .filter((_, side) => places[side] === 1)
      .sort()
      .join(' '),
    hasScores: scores.length > 0,
    people: names.flat(),
  };
}

/** A stored match that no row of the file has claimed. */
export interface UnclaimedMatch {
  match: MatchSummary;
  meeting: MeetingKeys;
  /** Whether its event, round and table are known. */
  placed: boolean;
  imported: boolean;
}

export function unclaimedMatches(
  { club, zoneAt }: ImportJob,
  sources: ImportSources,
  matches: readonly MatchSummary[],
): UnclaimedMatch[] {
  return matches.flatMap((match) => {
    // One that came by link has no import here.
    const imported = match.imported === true || sources.of(match.id).length > 0;
    const known = sources.occasionOf(match.id);
    const day = dayAt(match.playedAt, zoneAt);
    const names = match.sides.map((ids) => ids.map((id) => club.memberOf.get(id)?.name ?? id));
    // Format 1 did not note whether a row had a date.
    const occasions = known ? [known] : imported ? [{ day }, {}] : [{ day }];
    return occasions.map((occasion) => ({
      ...{ match, imported, placed: known !== undefined },
      meeting: meetingOf(match.game, names, match, occasion),
    }));
  });
}

/** What a row and a match have to agree in. Null where it would say too little. */
type MeetingKey = (meeting: MeetingKeys) => (string | undefined)[] | null;

const SAME_RESULT: MeetingKey[] = [
  ({ day, time, event, round, table, result }) => [day, time, event, round, table, result],
  ({ day, time, round, table, result }) => [day, time, round, table, result],
  ({ day, result }) => [day, result],
];

/** The score corrected; the event as well; the players; the date; and looser forms of those. */
const CORRECTED: MeetingKey[] = [
  ({ day, time, event, round, table, lineup }) => [day, time, event, round, table, lineup],
  ({ day, round, table, lineup }) => (round ? [day, round, table, lineup] : null),
  ({ day, event, round, table }) => (round && table ? [day, event, round, table] : null),
  ({ event, round, table, result }) => [event, round, table, result],
  ({ day, lineup }) => [day, lineup],
  ({ day, sides }) => [day, sides[0]],
  ({ day, sides }) => [day, sides[1]],
];

/** Gives each row at most one match that it may stand for, and each match at most one row. */
export function* pairUp<Row extends { meeting: MeetingKeys; inPlaceOf?: string }>(
  rows: readonly Row[],
  orphans: readonly UnclaimedMatch[],
  sources: ImportSources,
): SlicedWork<Map<Row, UnclaimedMatch>> {
  const pairs = new Map<Row, UnclaimedMatch>();
  const taken = new Set<MatchSummary>();
  function* join(
    key: MeetingKey,
    among: readonly UnclaimedMatch[],
    seeking = rows,
  ): SlicedWork<void> {
    const textOf = (meeting: MeetingKeys): string =>
      key(meeting)?.concat(meeting.game).join('\n') ?? '';
    const waiting = new Map<string, UnclaimedMatch[]>();
    for (const orphan of pairs.size < rows.length ? among.toReversed() : []) {
      if (!taken.has(orphan.match)) addTo(waiting, textOf(orphan.meeting), orphan);
      yield;
    }
    waiting.delete('');
    for (const row of waiting.size > 0 ? seeking : []) {
      const queue = pairs.has(row) ? undefined : waiting.get(textOf(row.meeting));
      let orphan = queue?.pop();
      while (orphan && taken.has(orphan.match)) orphan = queue?.pop();
      if (orphan) {
        pairs.set(row, orphan);
        taken.add(orphan.match);
      }
      yield;
    }
  }

  const byId = new Map(orphans.map((orphan) => [orphan.match.id, orphan]));
  for (const row of rows) {
    const orphan = byId.get(row.inPlaceOf ?? '');
    // The keys below would give the match to the first row that resembles it.
    if (orphan?.meeting.game !== row.meeting.game) continue;
    pairs.set(row, orphan);
    taken.add(orphan.match);
  }
  // An import that the file has other rows of comes first, or an older one could take its row.
  const akin = (among: readonly UnclaimedMatch[]): UnclaimedMatch[] =>
    among.filter(({ match }) => sources.of(match.id).some(({ shared }) => shared > 0));
  for (const among of [akin(orphans), orphans]) {
    for (const key of SAME_RESULT) yield* join(key, among);
  }
  // A row that says only who won may be a game that has its scores here.
  const scored = orphans.filter(({ meeting }) => meeting.hasScores);
  const bare = rows.filter((row) => !row.meeting.hasScores && !pairs.has(row));
  if (bare.length > 0)
    yield* join(({ day, lineup, winners }) => [day, lineup, winners], scored, bare);
  for (const row of bare) row.meeting.result = pairs.get(row)?.meeting.result ?? row.meeting.result;
  // Another result than that of a game which was played or typed in here is another game.
  const imported = orphans.filter((orphan) => orphan.imported);
  const renamed = new Set([...taken].flatMap(({ id }) => sources.of(id)));
  const beside = imported.filter(({ match }) =>
    sources.of(match.id).some((one) => renamed.has(one)),
  );
  for (const among of [akin(imported), beside, imported]) {
    for (const key of CORRECTED) yield* join(key, among);
  }
  return pairs;
}
