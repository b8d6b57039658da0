import type { MatchView } from '../../domain/core/fold.ts';
import { ok, type Result, refuse } from '../../domain/core/result.ts';
import type { SheetGame } from '../../domain/formats/sheets/game-sheet.ts';
import type { ImportOptions } from '../../domain/formats/sheets/import/options.ts';
import type { ParsedSheet } from '../../domain/formats/sheets/import/parsed-sheet.ts';
import { type ImportPlan, planImport } from '../../domain/formats/sheets/import/plan.ts';
import {
  matchesTouchedBy,
  planUndo,
  type UndoPlan,
} from '../../domain/formats/sheets/import/undo.ts';
import { type ImportLog, importOf, isUndone } from '../../domain/records/import-log.ts';
import { zoneAt } from '../../platform/calendar.ts';
import { requestPersistenceOnce } from '../../platform/persistence.ts';
import { inSlices, type ProgressWatcher } from '../../platform/slices.ts';
import type { Change } from '../../storage/device/changes.ts';
import type { WriteProblem } from '../../storage/errors.ts';
import { newId, now } from '../clock-and-ids.ts';
import { loadedClub, readClub, visitMatches } from '../club/club.ts';
import { loadRules } from '../rules.ts';
import { commitOrFail } from '../saving/commit.ts';
import { readKind } from '../saving/reading.ts';

/** The latest first. */
export async function readImports(): Promise<ImportLog[]> {
  const { logs } = await readKind('import');
  return logs.sort((a, b) => importOf(b).position - importOf(a).position);
}

async function readLogs(ids: readonly string[]): Promise<Map<string, MatchView>> {
  const logs = new Map<string, MatchView>();
  await visitMatches(ids, (view) => logs.set(view.id, view));
  return logs;
}

export async function planSheet(
  { table, file }: { table: ParsedSheet; file: string },
  options: ImportOptions,
  games: readonly SheetGame[],
  watch: ProgressWatcher,
): Promise<ImportPlan> {
  // Without a database there is still a preview. It is the commit that says what is wrong.
  const [club, imports] = await Promise.all([loadedClub(), readImports().catch(() => [])]);
  const context = { club, games, imports, file, newId, now: now(), zoneAt };
  const planWith = (logs: Map<string, MatchView>): Promise<ImportPlan> =>
    inSlices(planImport(table, options, { ...context, logs }), watch);
  const plan = await planWith(new Map());
  if (plan.unread.length === 0) return plan;
  return planWith(await readLogs(plan.unread).catch(() => new Map()));
}

/** Writes an import or its undoing, and reads the club again. */
export async function commitWithProgress(
  changes: readonly Change[],
  { signal, onProgress }: ProgressWatcher,
): Promise<Result<null, WriteProblem>> {
  const report = (share: number): void => {
    signal.throwIfAborted();
    onProgress(share);
  };
  const written = await commitOrFail(changes, report);
  if (!written.ok && signal.aborted) return refuse('cancelled');
  if (!written.ok && written.code !== 'changed') return refuse(written.code);
  await readClub();
  return written;
}

export async function commitImport(
  { changes, unread }: Pick<ImportPlan, 'unread'> & { changes: readonly Change[] },
  watch: ProgressWatcher,
): Promise<Result<null, WriteProblem>> {
  if (unread.length > 0) return refuse('notSaved');
  if (changes.length === 0) return ok(null);
  const written = await commitWithProgress(changes, watch);
  if (written.ok) requestPersistenceOnce();
  return written;
}

/** Null for an import that another tab has undone in the meantime. */
export async function planUndoOf({ id }: ImportLog): Promise<UndoPlan | null> {
  const [club, imports] = await Promise.all([loadedClub(), readImports()]);
  const log = imports.find((one) => one.id === id);
  if (!log || isUndone(log)) return null;
  const logs = await readLogs(matchesTouchedBy(log));
  await loadRules();
  const { logs: attempts } = await readKind('practice');
  return planUndo(log, { club, imports, logs, attempts, now: now() });
}
