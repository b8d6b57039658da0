import { dequal } from 'dequal';
import type { MatchSummary } from '../../../club/summary.ts';
import { compareText } from '../../../core/content.ts';
import { currentMatchId, hashId } from '../../../core/ids.ts';
import { followJoins, joinsIn, type Occasion, undoneIds } from '../../../records/import-log.ts';
import { type ImportSource, ImportSources } from '../../../records/import-sources.ts';
import { dayAt } from '../dates.ts';
import type { ImportJob, ImportTeam } from './job.ts';
import { type MeetingKeys, meetingOf, pairUp, unclaimedMatches } from './meetings.ts';
import type { SlicedWork } from './parsed-sheet.ts';
import type { WrittenMatch } from './read-match.ts';
import type { PlannedRow } from './row.ts';
import {
  type InFile,
  type Similarity,
  similarityOfPair,
  similarityOfRepeat,
} from './similarity.ts';

/** A valid row of results, and what the plan has found out about it. */
export interface ResultRow extends WrittenMatch {
  row: PlannedRow;
  /** Before the target tournament's settings are applied. */
  written: WrittenMatch;
  occasion: Occasion;
  /** Its place among the file's results. */
  position: number;
  /** The id that an export gives it, or else the hash of what it says. */
  rowId: string;
  /** The match whose row stood here in an earlier copy of a file without dates. */
  inPlaceOf?: string;
  /** Once its names have been looked up. */
  teams?: ImportTeam[];
  /** The stored match that it is, or may be. */
  known?: {
    match: MatchSummary;
    similarity: Similarity;
    /** This very row, or one with its id, has been imported before. */
    seen: boolean;
    /** It made the match, which so has its sides in the same order. */
    made: boolean;
    /** It has the match's sides and result, and would change nothing. */
    repeats: boolean;
  };
}

/** Finds which rows of a file are matches that the club has already. */
export class RowMatcher {
  readonly sources: ImportSources;
  private readonly stored: Map<string, MatchSummary>;
  private readonly undone: ReadonlySet<string>;
  private readonly keptBeside: ReadonlySet<string>;
  private readonly joinedId: (match: string) => string;
  private readonly claimed = new Set<MatchSummary>();

  constructor(
    private readonly job: ImportJob,
    private readonly rows: readonly ResultRow[],
  ) {
    this.sources = new ImportSources(job.imports);
    this.stored = new Map(job.club.matches.map((match) => [match.id, match]));
    this.undone = undoneIds(job.imports, 'matches');
    this.joinedId = followJoins(joinsIn(job.imports));
    this.keptBeside = keptBeside(rows.map(({ rowId }) => rowId));
  }

  /** The match that an undone import left under this id, which may be brought in again. */
  undoneUnder(id: string): MatchSummary | undefined {
    const match = this.stored.get(id);
    return match?.standing === 'deleted' && this.undone.has(id) ? match : undefined;
  }

  /** A row whose undone match could not be brought back has come in under the hash of its id. */
  matchIdFor(rowId: string): string {
    let id = currentMatchId(rowId, (other) => this.stored.has(other) || this.keptBeside.has(other));
    id = this.joinedId(id);
    while (this.undoneUnder(id) && this.stored.has(hashId(id))) id = hashId(id);
    return id;
  }

  /** Unless there is none, or its import was undone. */
  matchUnder(id: string): MatchSummary | undefined {
    return this.undoneUnder(id) ? undefined : this.stored.get(id);
  }

  /** By their ids, which needs no player to be looked up. */
  *findSeen(): SlicedWork<void> {
    const { sources } = this;
    const found: { one: ResultRow; rank: number; options: [MatchSummary, ImportSource?][] }[] = [];
    const placed = new Map(this.rows.map((one) => [one.inPlaceOf, one]));
    for (const one of this.rows) {
      yield;
      const own = this.matchUnder(this.matchIdFor(one.rowId));
      const aliases = sources.aliasesOf(one.rowId);
      const options = aliases.flatMap(({ match: id, source }): [MatchSummary, ImportSource?][] => {
        const match = this.matchUnder(id);
        return match ? [[match, source]] : [];
      });
      const rank = own ? 1 + Math.sign(options.length) : 0;
      for (const source of own ? sources.of(own.id) : []) {
        if (own && !aliases.some((alias) => alias.source === source)) options.push([own, source]);
      }
      if (own && !options.some(([match]) => match === own)) options.push([own]);
      // A match belongs to the row that stands in its place.
      const open = options.filter(([{ id }]) => (placed.get(id) ?? one) === one);
      for (const [match, source] of open) if (source) share(source, one, match);
      const inPlace = open.filter(([{ id }]) => id === one.inPlaceOf);
      if (open.length > 0) found.push({ one, rank, options: inPlace.length > 0 ? inPlace : open });
    }

    // A row with a choice of matches chooses last, and takes that of the likeliest earlier file.
    const fit = (source: ImportSource | undefined): number =>
      source
        ? source.shared * (source.shared / source.size) + +(source.file === this.job.file) / 2
        : 0;
    for (const { one, options } of found.sort((a, b) => a.rank - b.rank)) {
      const free = options.filter(([match]) => !this.claimed.has(match));
      const [match] = free.sort(([, a], [, b]) => fit(b) - fit(a))[0] ?? [];
      if (!match) continue;
      this.claimed.add(match);
      const made =
        match.id === this.matchIdFor(one.rowId) && this.joinedId(one.rowId) === one.rowId;
      one.known = { match, made, seen: true, repeats: true, similarity: 'same' };
    }
  }

  /** Among the rest, by who met and where. Then says how sure each is, the seen ones too. */
  *findChanged(): SlicedWork<void> {
    const { job, sources } = this;
    const left = job.club.matches.filter(
      (match) =>
        !this.claimed.has(match) &&
        !this.undoneUnder(match.id) &&
        this.joinedId(match.id) === match.id &&
        mayBeRow(match),
    );
    const open: { one: ResultRow; meeting: MeetingKeys; inPlaceOf?: string }[] = [];
    for (const one of left.length > 0 ? this.rows : []) {
      yield;
      if (one.known || !one.teams) continue;
      const occasion = one.row.isExported ? { day: one.occasion.day } : one.occasion;
      const names = one.teams.map(({ people }) => people.map(({ member }) => member.name));
      const meeting = meetingOf(one.game.id, names, one.outcome, occasion);
      open.push({ one, meeting, inPlaceOf: one.inPlaceOf });
    }
    const pairs = yield* pairUp(
      open,
      open.length > 0 ? unclaimedMatches(job, sources, left) : [],
      sources,
    );

    for (const [key, { match, meeting: was, placed }] of pairs) {
      const { one, meeting } = key;
      // An exported row with an unknown id is another game, unless a file gave it an id here.
      const isOtherGame = one.row.isExported && !placed;
      const isPlayedInstead = match.standing === 'void' && meeting.lineup !== was.lineup;
      if (isOtherGame || isPlayedInstead) {
        pairs.delete(key);
        continue;
      }
      for (const source of sources.of(match.id)) {
        // A few equal results on another day are rematches. A whole evening of them is not.
        const isShared =
          meeting.result === was.result && ([meeting.day, ''].includes(was.day) || source.size > 3);
        if (isShared) share(source, one, match);
        else source.changed += 1;
      }
    }
    for (const one of this.rows) {
      if (!one.known || one.row.isExported) continue;
      const { date, event, round } = one;
      const said = { day: date ? `${date.day}` : '', event, round: `${round}` };
      one.known.similarity = similarityOfRepeat(
        said,
        sources.of(one.known.match.id),
        this.inFile(one),
      );
    }
    for (const [{ one, meeting }, orphan] of pairs) {
      const { match } = orphan;
      const sameDay = dayAt(one.playedAt, job.zoneAt) === dayAt(match.playedAt, job.zoneAt);
      const holders = sources.of(match.id);
      const inFile = { ...this.inFile(one), isInPlace: one.inPlaceOf === match.id };
      const similarity = similarityOfPair(meeting, orphan, holders, inFile, sameDay);
      const was = sources.occasionOf(match.id) ?? one.occasion;
      // An export knows nothing of the event, round and table in that file.
      if (one.row.isExported && similarity !== 'other') one.occasion = was;
      const repeats = meeting.result === orphan.meeting.result && dequal(was, one.occasion);
      if (similarity !== 'other')
        one.known = { match, made: false, seen: false, repeats, similarity };
    }
  }

  private inFile({ position }: ResultRow): InFile {
    return { name: this.job.file, rows: this.rows.length, position };
  }
}

/** A format 1 export with several versions of one match comes from somebody who kept them all. */
function keptBeside(ids: readonly string[]): Set<string> {
  const copies = ids.filter((id) => id.includes('~')).sort(compareText);
  const originals = new Set(copies.length > 0 ? ids : []);
  const kept = new Set<string>();
  for (const id of copies) {
    const original = currentMatchId(id, () => false);
    if (originals.has(original)) kept.add(hashId(id));
    originals.add(original);
  }
  return kept;
}

function mayBeRow({ standing }: MatchSummary): boolean {
  return standing !== 'playing' && standing !== 'abandoned';
}

function share(source: ImportSource, { position }: ResultRow, { sequence }: MatchSummary): void {
  source.shared += 1;
  source.last.position = Math.max(source.last.position, position);
  source.last.sequence = Math.max(source.last.sequence, sequence);
}

/** A row that is to become a match. */
export interface AcceptedRow extends ResultRow {
  id: string;
  teams: ImportTeam[];
  sequence: number;
  replaces?: MatchSummary;
}
