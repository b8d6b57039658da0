// Practice is read when its screen opens, and never at start-up.
import { dequal } from 'dequal';
import { createStore } from 'zustand/vanilla';
import {
  type Attempt,
  type AttemptEdit,
  mergeAttempt,
  startOf,
} from '../../domain/core/attempt.ts';
import { appendEvents, newRecord } from '../../domain/core/record.ts';
import { type Result, refuse } from '../../domain/core/result.ts';
import { type Merge, mergeAll } from '../../domain/records/changes.ts';
import { byId } from '../../domain/records/kinds.ts';
import { withFormatVersion } from '../../domain/records/version.ts';
import { storageKey } from '../../storage/database.ts';
import type { Change } from '../../storage/device/changes.ts';
import type { WriteProblem } from '../../storage/errors.ts';
import { readStored, type Stored } from '../../storage/read.ts';
import { now } from '../clock-and-ids.ts';
import { loadRules } from '../rules.ts';
import { commit, commitOrFail } from '../saving/commit.ts';
import { pendingChanges } from '../saving/pending.ts';
import { readAllPlayers, takeStored } from '../saving/reading.ts';
import { afterQueuedWrites, whenSaved } from '../saving/saving.ts';
import { withRecords } from '../state.ts';
import { storage, tabs } from '../storage.ts';

interface PracticeState {
  /** Deleted ones too. */
  attempts: ReadonlyMap<string, Attempt>;
  /** `failed`: the database could not be read, so `attempts` has only those of this page. */
  read: 'notYet' | 'done' | 'failed';
  /** The storage keys of those that a later release wrote. */
  newer: readonly string[];
}

export const practiceStore = createStore<PracticeState>(() => ({
  attempts: new Map(),
  read: 'notYet',
  newer: [],
}));

/** What waits to be written is ahead of the database. */
function withUnwritten(stored: Iterable<Attempt>): Map<string, Attempt> {
  const all = byId([...stored]);
  for (const change of pendingChanges()) {
    if (change.type !== 'merge' || change.kind !== 'practice') continue;
    all.set(change.id, mergeAttempt(all.get(change.id), change.record));
  }
  return all;
}

async function readAll(): Promise<void> {
  const [stored] = await Promise.all([readStored(storage, 'practice'), readAllPlayers()]);
  const { attempts } = practiceStore.getState();
  // Each throw in another tab has this one read again, and leaves all but one attempt as they were.
  const kept: Attempt[] = [];
  const changed: Stored[] = [];
  for (const [key, raw] of stored) {
    const known = attempts.get(key.slice(storageKey('practice').length));
    if (known && dequal(raw, withFormatVersion(known))) kept.push(known);
    else changed.push([key, raw]);
  }
  const { logs, unread } = await takeStored('practice', changed);
  practiceStore.setState({
    attempts: withUnwritten([...kept, ...logs]),
    read: 'done',
    newer: unread.flatMap(({ key, why }) => (why === 'newer' ? key : [])),
  });
}

/** Reads every attempt, and the players whom they may belong to. */
export async function readAttempts(): Promise<void> {
  try {
    await loadRules();
    await afterQueuedWrites(readAll);
  } catch {
    practiceStore.setState(({ attempts, read }) => ({
      attempts: withUnwritten(attempts.values()),
      read: read === 'done' ? read : 'failed',
    }));
  }
}

tabs.onOutsideChange((matches) => {
  if (!matches && practiceStore.getState().read !== 'notYet') void readAttempts();
});

function show(changed: readonly Attempt[]): void {
  practiceStore.setState(({ attempts }) => ({ attempts: withRecords(attempts, changed) }));
}

/** Not stored until it has a throw. */
export function newAttempt(
  id: string,
  game: string,
  drill: unknown,
  player: string | null,
): Attempt {
  const sequence = [...practiceStore.getState().attempts.values()].reduce(
    (next, attempt) => Math.max(next, startOf(attempt).sequence + 1),
    0,
  );
  return newRecord(
    id,
    { type: 'created', game, drill, sequence, ...(player && { player }) },
    now(),
  );
}

/** Shows a throw or an undo and writes it. If another tab has got there first, it is taken back. */
export function savePlay(attempt: Attempt): void {
  const change: Merge = {
    type: 'merge',
    kind: 'practice',
    id: attempt.id,
    record: attempt,
    extends: true,
  };
  void commit([change], () => show([attempt]));
}

export function editAttempts(ids: readonly string[], edit: AttemptEdit): void {
  const { attempts } = practiceStore.getState();
  const edited = ids
    .flatMap((id) => attempts.get(id) ?? [])
    .map((attempt) => appendEvents(attempt, [edit], now()));
  if (edited.length > 0) void commit(mergeAll({ practice: edited }), () => show(edited));
}

/** Leaves no marker, so a backup can bring them back. */
export async function eraseAttempts(): Promise<Result<null, WriteProblem>> {
  await whenSaved();
  const ids = [...practiceStore.getState().attempts.keys()];
  // Or a throw that is still waiting would be written after it, and bring its attempt back.
  if (pendingChanges().some(({ kind }) => kind === 'practice')) return refuse('notSaved');
  const erased = await commitOrFail(
    ids.map((id): Change => ({ type: 'erase', kind: 'practice', id })),
  );
  if (erased.ok) await readAttempts();
  return erased;
}
