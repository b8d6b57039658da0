// A record as a row of the database.
import type { Selectable } from 'kysely';
import { type MatchSummary, summarise } from '../../domain/club/summary.ts';
import { foldWith, type MatchView } from '../../domain/core/fold.ts';
import { logHash } from '../../domain/core/log-content.ts';
import type { Match } from '../../domain/core/match.ts';
import type { Seconds } from '../../domain/core/record.ts';
import type { Merge } from '../../domain/records/changes.ts';
import type { KindName, RecordOf } from '../../domain/records/kinds.ts';
import type { Authors, Scorer } from '../../domain/records/sync/authors.ts';
import { withFormatVersion } from '../../domain/records/version.ts';
import type { Tables } from '../database/tables.ts';
import { rulesFor } from '../rules.ts';

export type RecordRow = Selectable<Tables['record']>;

/** A position of the club's counter, and how many events the match had there. */
export type Length = [position: number, events: number];

/** A phone that is further behind than this gets the whole match. */
const LENGTHS_KEPT = 24;

const SCORERS_KEPT = 10;

/** It was checked when it was written. */
export function recordIn<K extends KindName>({ body }: { kind: K; body: string }): RecordOf<K> {
  const { format: _format, ...record } = JSON.parse(body) as { format: number };
  return record as RecordOf<K>;
}

export interface Writing {
  clubId: string;
  position: number;
  author: string;
  now: Seconds;
  /** Its scorer from now on, if it is a match in play. */
  scorer?: Scorer;
}

function withEdits(authors: Authors, times: readonly Seconds[], author: string): Authors {
  if (times.length === 0) return authors;
  const added = Object.fromEntries(times.map((at) => [at, author]));
  return { ...authors, edits: { ...added, ...authors.edits } };
}

/** The lengths from which the log has only grown. */
function lengthsOf(match: Match, before: RecordRow | undefined, position: number): Length[] {
  if (match.versions) return [];
  const earlier = JSON.parse(before?.lengths ?? '[]') as Length[];
  const hasGrown = logHash(match.events.slice(0, earlier.at(-1)?.[1] ?? 0)) === before?.hash;
  const now: Length = [position, match.events.length];
  return [...(hasGrown ? earlier : []), now].slice(-LENGTHS_KEPT);
}

function matchColumns(
  view: MatchView,
  before: RecordRow | undefined,
  earlier: Authors,
  { position, author, now, scorer }: Writing,
): Pick<
  RecordRow,
  'authors' | 'lengths' | 'hash' | 'summary' | 'tournament' | 'endedAt' | 'heardAt'
> {
  const summary = summarise(view);
  const hasEnded = view.status !== 'playing';
  const authors =
    scorer && !hasEnded
      ? { ...earlier, scorers: [...(earlier.scorers ?? []), scorer].slice(-SCORERS_KEPT) }
      : earlier;
  const times = summary.revisions.map(({ at }) => at);
  return {
    authors: JSON.stringify(
      withEdits(hasEnded ? { result: author, ...authors } : authors, times, author),
    ),
    lengths: JSON.stringify(lengthsOf(view.match, before, position)),
    hash: logHash(view.match.events),
    summary: JSON.stringify(summary),
    tournament: view.setup.fixture?.tournament ?? null,
    endedAt: before?.endedAt ?? (hasEnded ? now : null),
    heardAt: summary.standing === 'playing' ? now : null,
  };
}

/** An abandoned game has had no result, so its five minutes are still to come. */
function isTakenUpAgain({ endedAt, summary }: RecordRow, { status }: MatchView): boolean {
  if (endedAt === null || status === 'abandoned') return false;
  return (JSON.parse(summary ?? '') as MatchSummary).standing === 'abandoned';
}

export function rowFor(
  { kind, id, record }: Merge,
  before: RecordRow | undefined,
  writing: Writing,
): RecordRow {
  const { clubId, position, author } = writing;
  const authors = before ? (JSON.parse(before.authors) as Authors) : { first: author };
  const row = { clubId, kind, id, position, body: JSON.stringify(withFormatVersion(record)) };
  if (kind === 'match') {
    const view = foldWith(rulesFor, record);
    if (!before || !isTakenUpAgain(before, view))
      return { ...row, ...matchColumns(view, before, authors, writing) };
    const { result: _result, ...rest } = authors;
    return { ...row, ...matchColumns(view, { ...before, endedAt: null }, rest, writing) };
  }
  const old = new Set<unknown>(
    before && recordIn(before).events.map((event) => 'id' in event && event.id),
  );
  const times = record.events.flatMap((event) => (old.has(event.id) ? [] : event.at));
  return {
    ...row,
    authors: JSON.stringify(withEdits(authors, times, author)),
    ...{ lengths: null, hash: null, summary: null, tournament: null, endedAt: null, heardAt: null },
  };
}
