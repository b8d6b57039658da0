import { appendEvents, compareEvents, nextPosition, positioned } from '../core/record.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { zoneAt } from '../platform/calendar.ts';
import { requestPersistenceOnce } from '../platform/persistence.ts';
import { inSlices, type Watch } from '../platform/slices.ts';
import { appendToMatch, type Change, createMatch, mergeAll } from '../records/changes.ts';
import type { SheetGame } from '../sheets/game-sheet.ts';
import type { ImportOptions } from '../sheets/import/job.ts';
import { hasEffect, type ImportPlan, planImport, type Writes } from '../sheets/import/plan.ts';
import type { Table } from '../sheets/import/table.ts';
import { planUndo } from '../sheets/import/undo.ts';
import { type ImportLog, importOf } from '../sheets/import-log.ts';
import { loadedClub, readClub } from './club.ts';
import { type WriteProblem as CommitProblem, commitOrFail } from './commit.ts';
import { inLobby } from './members.ts';
import { readKind } from './reading.ts';
import { newId, now } from './sources.ts';

export type WriteProblem = Exclude<CommitProblem, 'changed'> | 'cancelled' | 'overtaken';

/** The latest first. */
export async function readImports(): Promise<ImportLog[]> {
  const { logs } = await readKind('import');
  return logs.sort((a, b) => compareEvents(importOf(b), importOf(a)));
}

export async function planSheet(
  table: Table,
  options: ImportOptions,
  games: readonly SheetGame[],
  watch: Watch,
): Promise<ImportPlan> {
  // Without a database there is still a preview. It is the commit that says what is wrong.
  const [club, imports] = await Promise.all([loadedClub(), readImports().catch(() => [])]);
  return inSlices(planImport(table, options, { club, games, imports, now: now(), zoneAt }), watch);
}

function changesFor({ players, matches, tournaments, club }: Writes, log: ImportLog): Change[] {
  return [
    ...mergeAll({ player: players, tournament: tournaments, club: club && [club], import: [log] }),
    ...matches.map(createMatch),
  ];
}

async function write(
  changes: readonly Change[],
  { signal, onProgress }: Watch,
): Promise<Result<null, WriteProblem>> {
  const report = (share: number): void => {
    signal.throwIfAborted();
    onProgress(share);
  };
  const written = await commitOrFail(changes, report);
  if (!written.ok && signal.aborted) return refuse('cancelled');
  if (!written.ok && written.code !== 'changed') return refuse(written.code);
  await readClub();
  return written.ok ? written : refuse('overtaken');
}

/** Gives the record of the import; null if there was nothing to write. */
export async function commitImport(
  plan: ImportPlan,
  file: string,
  watch: Watch,
): Promise<Result<ImportLog | null, WriteProblem>> {
  if (!hasEffect(plan)) return ok(null);
  const { layout, counts, traces, writes } = plan;
  // After every import that is here, since the latest word on a name stands.
  const position = nextPosition((await readImports().catch(() => [])).map(importOf));
  const imported = { type: 'imported', file, kind: layout.kind, ...counts, ...traces } as const;
  const log: ImportLog = { id: newId(), events: [positioned(imported, position, now())] };
  const written = await write(changesFor(writes, log), watch);
  if (!written.ok) return written;
  requestPersistenceOnce();
  return ok(log);
}

/** Gives the names of the players and tournaments that had to stay. */
export async function undoImport(
  imported: ImportLog,
  watch: Watch,
): Promise<Result<string[], WriteProblem>> {
  const { matches, leaving, kept, ...writes } = planUndo(
    await loadedClub(),
    importOf(imported),
    now(),
  );
  const log = appendEvents(imported, [{ type: 'undone' }], now());
  const deletion = { type: 'deleted', import: imported.id } as const;
  const written = await write(
    [
      ...changesFor({ ...writes, matches: [] }, log),
      ...matches.map((id) => appendToMatch(id, [deletion], now())),
      inLobby(leaving, null),
    ],
    watch,
  );
  return written.ok ? ok(kept) : written;
}
