// Equal results without a date can be told apart only by where they stand in the file.
import { dequal } from 'dequal';
import type { MatchSummary } from '../../../club/summary.ts';
import { nameKey } from '../../../core/names.ts';
import { inForce } from '../../../records/import-log.ts';
import { addTo } from '../../../records/import-sources.ts';
import { align, type Counterparts } from './align.ts';
import type { ImportJob } from './job.ts';
import { hasHadName } from './name-history.ts';
import type { SlicedWork } from './parsed-sheet.ts';
import type { RowIds } from './row-ids.ts';
import type { ResultRow } from './row-matcher.ts';

/** The time to line two files up grows with the square of this. */
const MOST_EDITS = 200;

interface EarlierFile {
  name: string;
  rows: { id: string; match: string }[];
}

/** Whether the import has to note every row, so that the next copy can be laid beside it. */
export function goesByOrder(rows: readonly ResultRow[]): boolean {
  return rows.some(({ date }) => !date) && !rows.some(({ row }) => row.isExported);
}

/** Those whose every row was noted, the latest first. */
function earlierFiles({ imports }: ImportJob): EarlierFile[] {
  return inForce(imports)
    .filter(({ rows, matches, held }) => rows.length >= Math.max(matches.length + held.length, 1))
    .map(({ file, rows }) => ({
      name: file,
      rows: rows.map(({ match, row = match }) => ({ id: row, match })),
    }))
    .reverse();
}

/** The same people, or all but one and the same scores. */
function resembles(
  { club }: ImportJob,
  { sides, outcome }: ResultRow,
  match: MatchSummary,
): boolean {
  const members = match.sides.flat().flatMap((id) => club.memberOf.get(id) ?? []);
  const { length: strangers } = sides
    .flatMap(({ players }) => players.map(nameKey))
    .filter((key) => !members.some((member) => hasHadName(member, key)));
  return strangers === 0 || (strangers === 1 && dequal(outcome.scores, match.scores));
}

/** The earlier file that most rows line up with. `contentOf` tells what a row with an id says. */
function* closest(
  job: ImportJob,
  files: readonly EarlierFile[],
  contents: readonly string[],
  contentOf: ReadonlyMap<string, string>,
): SlicedWork<{ file: EarlierFile; pairs: Counterparts[] } | undefined> {
  let best: { file: EarlierFile; pairs: Counterparts[]; fit: number } | undefined;
  for (const file of files) {
    const earlier = file.rows.map(({ id }) => contentOf.get(id) ?? id);
    const bonus = file.name === job.file ? 0.5 : 0;
    if (best && earlier.length + bonus <= best.fit) continue;
    const found = yield* align(earlier, contents, Math.min(earlier.length / 2, MOST_EDITS));
    if (!found) continue;
    const equal = found.pairs.filter(([a, b]) => earlier[a] === contents[b]);
    const fit = equal.length + bonus;
    if (!best || fit > best.fit) best = { file, pairs: found.pairs, fit };
  }
  return best;
}

/** Notes the match in whose place each row stands, and gives equal rows the ids that they had there. */
export function* followOrder(
  job: ImportJob,
  rows: readonly ResultRow[],
  rowIds: RowIds,
): SlicedWork<void> {
  const files = goesByOrder(rows) ? earlierFiles(job) : [];
  if (files.length === 0) return;
  const noted = new Set(files.flatMap((file) => file.rows.map(({ id }) => id)));
  const contentOf = yield* rowIds.contents(noted);
  const contents = rows.map(({ rowId }) => contentOf.get(rowId) ?? rowId);
  const found = yield* closest(job, files, contents, contentOf);
  if (!found) return;

  const left = new Set(found.file.rows);
  const changed: [ResultRow, EarlierFile['rows'][number]][] = [];
  const kept = new Set<string>();
  for (const [a, b] of found.pairs) {
    const [was, one] = [found.file.rows[a], rows[b]];
    if (!was || !one) continue;
    if (contentOf.get(was.id) !== contents[b] || kept.has(was.id)) {
      changed.push([one, was]);
      continue;
    }
    one.rowId = was.id;
    one.inPlaceOf = was.match;
    kept.add(was.id);
    left.delete(was);
  }

  const free = new Map<string, string[]>();
  for (const [id, content] of contentOf) if (!kept.has(id)) addTo(free, content, id);
  for (const ids of free.values()) ids.reverse();
  for (const one of rows) {
    if (!one.inPlaceOf) one.rowId = free.get(contents[one.position] ?? '')?.pop() ?? one.rowId;
  }

  // A row that is missing from another place has been moved, and corrects nothing.
  const moved = new Set([...left].map(({ id }) => contentOf.get(id)));
  const stored = new Map(job.club.matches.map((match) => [match.id, match]));
  for (const [one, was] of changed) {
    const match = stored.get(was.match);
    if (match && !moved.has(contents[one.position]) && resembles(job, one, match)) {
      one.inPlaceOf = match.id;
    }
  }
}
