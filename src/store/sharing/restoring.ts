import { hasEnded } from '../../domain/club/summary.ts';
import { isAttemptDeleted, lastChangedAt } from '../../domain/core/attempt.ts';
import { LIMITS } from '../../domain/core/limits.ts';
import { ok, type Result, refuse } from '../../domain/core/result.ts';
import { type BackupProblem, type ParsedBackup, parseBackup } from '../../domain/formats/backup.ts';
import type { Incoming } from '../../domain/records/receive/incoming.ts';
import { hasLostBytes, readText } from '../../platform/read-text.ts';
import type { Change } from '../../storage/device/changes.ts';
import type { WriteProblem } from '../../storage/errors.ts';
import { now } from '../clock-and-ids.ts';
import { readOutcomes } from '../club/outcomes.ts';
import { noteTime, timeOf } from '../club/preferences.ts';
import { saveRules } from '../play/saved-rules.ts';
import { loadRules, rulesFor } from '../rules.ts';
import { commitOrFail } from '../saving/commit.ts';
import { readKind } from '../saving/reading.ts';
import { readIncoming } from './receiving.ts';

export type RestoreProblem =
  BackupProblem | 'tooLarge' | 'notUtf8' | Exclude<WriteProblem, 'cancelled'>;

export interface OpenedBackup {
  backup: ParsedBackup;
  received: Incoming;
}

/** Reads a backup, and what this device holds of it. Nothing is written. */
export async function openBackup(file: File): Promise<Result<OpenedBackup, RestoreProblem>> {
  if (file.size > LIMITS.backupBytes) return refuse('tooLarge');
  // Reading fails for a file that has been moved, or that a cloud drive has not fetched.
  const [text] = await Promise.all([readText(file, 'utf-8').catch(() => undefined), loadRules()]);
  if (text === undefined) return refuse('cutOff');
  const backup = parseBackup(text, rulesFor);
  if (!backup.ok && backup.code !== 'cutOff') return backup;
  // Another encoding can break the JSON too. The last character may only have been cut in two.
  if (hasLostBytes(text.slice(0, -1), file)) return refuse('notUtf8');
  if (!backup.ok) return backup;
  const received = await readIncoming('backup', backup.value.records);
  return received.ok ? ok({ backup: backup.value, received: received.value }) : received;
}

/** What came from a backup is in one, so only this device's own results and practice can be due. */
async function noteBackedUp({ records }: ParsedBackup): Promise<void> {
  const restored = new Set([...records.match, ...records.practice].map(({ id }) => id));
  const before = timeOf('backed-up');
  const { summaries } = await readOutcomes(() => undefined);
  const attempts = (await readKind('practice')).logs.filter((one) => !isAttemptDeleted(one));
  const ended = [
    ...summaries.filter(hasEnded),
    ...attempts.map((one) => ({ id: one.id, endedAt: lastChangedAt(one) })),
  ];
  const latest = ended.reduce((last, { endedAt }) => Math.max(last, endedAt), before);
  const firstDue = ended
    .filter(({ id, endedAt }) => !restored.has(id) && endedAt > before)
    .reduce((first, { endedAt }) => Math.min(first, endedAt), Infinity);
  noteTime('backed-up', Math.min(latest, firstDue - 1, now()));
}

/** `changes` are those planned for its records. */
export async function restoreBackup(
  backup: ParsedBackup,
  changes: readonly Change[],
): Promise<Result<null, WriteProblem>> {
  const written = await commitOrFail([
    ...changes,
    ...[...backup.unread, ...backup.bad].map(
      ({ key, value }): Change => ({ type: 'keptAside', key, value }),
    ),
    { type: 'filed', joinToday: 'recent', at: now(), sessions: backup.sessions },
  ]);
  if (!written.ok) return written;
  saveRules(backup.savedRules);
  await noteBackedUp(backup).catch(() => undefined);
  return written;
}
