import { appendInOrder } from '../club/log.ts';
import { nameKey } from '../core/names.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { parseImport } from '../formats/import-record.ts';
import { zoneAt } from '../platform/calendar.ts';
import { requestPersistenceOnce } from '../platform/persistence.ts';
import { inSlices, type Watch } from '../platform/slices.ts';
import type { SheetGame } from '../sheets/game-sheet.ts';
import type { ImportOptions } from '../sheets/import/job.ts';
import { hasEffect, type ImportPlan, planImport } from '../sheets/import/plan.ts';
import type { Table } from '../sheets/import/table.ts';
import { planUndo } from '../sheets/import/undo.ts';
import { type ImportLog, importOf } from '../sheets/import-log.ts';
import { IMPORT, LONG_PATIENCE_MS, transact } from '../storage/database.ts';
import { type ImportWrite, Overtaken, writeImport } from '../storage/import-write.ts';
import { announce } from '../storage/tabs.ts';
import { mergeFailure } from './backups.ts';
import { loadedClub, readClub } from './club.ts';
import { setAsideDamaged } from './reading.ts';
import { rulesFor } from './rules.ts';
import { changeIndex, inTurn, refresh } from './saving.ts';
import { newId, now } from './sources.ts';

export type WriteProblem = ReturnType<typeof mergeFailure> | 'cancelled' | 'overtaken';

/** The latest first. */
export async function readImports(): Promise<ImportLog[]> {
  const records = await transact(
    'readonly',
    (transaction) => transaction.entries(IMPORT),
    LONG_PATIENCE_MS,
  );
  const logs: ImportLog[] = [];
  const damaged: [string, unknown][] = [];
  for (const [key, raw] of records) {
    const log = parseImport(raw);
    if (log.ok) logs.push(log.value);
    else if (log.code === 'damaged') damaged.push([key, raw]);
  }
  await setAsideDamaged(damaged);
  return logs.sort((a, b) => importOf(b).at - importOf(a).at);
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

async function write(
  records: ImportWrite,
  { signal, onProgress }: Watch,
): Promise<Result<null, WriteProblem>> {
  const report = (share: number): void => {
    signal.throwIfAborted();
    onProgress(share);
  };
  try {
    await inTurn(() => writeImport(records, { rulesFor, now: now(), onProgress: report }));
  } catch (error) {
    if (signal.aborted) return refuse('cancelled');
    if (!(error instanceof Overtaken)) return refuse(mergeFailure(error));
    await readClub();
    return refuse('overtaken');
  }
  announce(null);
  await refresh(null);
  await readClub();
  return ok(null);
}

/** Gives the record of the import; null if there was nothing to write. */
export async function commitImport(
  plan: ImportPlan,
  file: string,
  watch: Watch,
): Promise<Result<ImportLog | null, WriteProblem>> {
  if (!hasEffect(plan)) return ok(null);
  const { layout, counts, traces, writes } = plan;
  // After the last import even within one second, since the latest word on a name stands.
  const [latest] = await readImports().catch(() => []);
  const at = Math.max(now(), latest ? importOf(latest).at + 1 : 0);
  const log: ImportLog = {
    id: newId(),
    events: [{ type: 'imported', at, file, kind: layout.kind, ...counts, ...traces }],
  };
  const written = await write({ ...writes, log, deleting: [] }, watch);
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
  const log = appendInOrder(imported, { type: 'undone' } as const, now());
  const written = await write({ ...writes, log, matches: [], deleting: matches }, watch);
  if (!written.ok) return written;
  // A name that is left in the lobby would come back as a new player.
  const gone = new Set(leaving.map(nameKey));
  const without = (names: string[]): string[] => names.filter((name) => !gone.has(nameKey(name)));
  await changeIndex((index) => ({
    ...index,
    roster: without(index.roster),
    recentNames: without(index.recentNames),
  }));
  return ok(kept);
}
