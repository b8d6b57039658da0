// One request to the server: the oldest of the outbox goes, and what is new comes back.
import { isOnlineId } from '../domain/core/online-id.ts';
import { isAuthor } from '../domain/records/sync/authors.ts';
import { SYNC_LIMITS } from '../domain/records/sync/limits.ts';
import type { Push, SyncAnswer } from '../domain/records/sync/protocol.ts';
import { LONG_TIMEOUT_MS, type Transaction } from '../storage/database.ts';
import { readIndex } from '../storage/index-record.ts';
import { changesOf, readOutbox, type Unsent } from '../storage/outbox.ts';
import { inboxAfter, inboxRequest } from './inbox.ts';
import { ask, callClub, type Link, SyncError } from './link.ts';
import { changesFor } from './pulled.ts';
import { queueWhatWasLost } from './restore.ts';
import { dropAnswered, takeResults } from './results.ts';
import { readState, recordsAhead, type SyncState, writeState } from './state.ts';
import { writePulled } from './write-pulled.ts';

export interface Round {
  /** The keys of the records that it changed on this device. */
  changed: string[];
  /** Whether the server had anything to say. */
  hasNews: boolean;
  /** There is more to send or to fetch. */
  goesOn: boolean;
  /** From 0 to 1, in a pull of several pages. */
  progress?: number;
}

const AGAIN: Round = { changed: [], hasNews: false, goesOn: true };

/** How many parts of a large entry have arrived, so that a dropped signal does not start it anew. */
const partsSent = new Map<string, number>();

async function sendParts(
  link: Link,
  { id, body }: Unsent,
  onProgress?: (share: number) => void,
): Promise<number> {
  const { partBytes } = SYNC_LIMITS;
  const parts = Math.ceil(body.length / partBytes);
  for (let number = partsSent.get(id) ?? 0; number < parts; number += 1) {
    onProgress?.(number / parts);
    const part = new Blob([body.subarray(number * partBytes, (number + 1) * partBytes)]);
    await callClub(link, `parts/${id}/${number}`, part);
    partsSent.set(id, number + 1);
  }
  return parts;
}

async function nextPushes(
  link: Link,
  outbox: readonly Unsent[],
  onProgress?: (share: number) => void,
): Promise<Push[]> {
  const pushes: Push[] = [];
  let bytes = 0;
  for (const entry of outbox.slice(0, SYNC_LIMITS.pushes)) {
    const { id, offered, seen } = entry;
    bytes += entry.body.length;
    if (bytes <= SYNC_LIMITS.partBytes)
      pushes.push({ id, offered, seen, changes: changesOf(entry) });
    else if (pushes.length > 0) break;
    else return [{ id, offered, seen, parts: await sendParts(link, entry, onProgress) }];
  }
  return pushes;
}

async function takeAnswer(
  { storage, club }: Link,
  transaction: Transaction,
  asked: SyncState,
  answer: SyncAnswer,
): Promise<Round> {
  const state = await readState(transaction);
  // Another tab has taken in a later answer, and this one could undo it.
  if (state.cursor !== asked.cursor) return AGAIN;
  const before = await readIndex(transaction);
  const want = new Set(state.want);
  const { results, records, cursor, progress, standing = state.standing } = answer;
  const outbox = await takeResults(transaction, await readOutbox(transaction), results, want);
  await dropAnswered(transaction, standing?.held ?? [], want);
  const ahead = await recordsAhead(transaction, outbox, before.unfinished, standing);

  const changes = await changesFor(storage, transaction, records, ahead, want);
  const { player } = club.membership;
  // An online game is played through the server, so no device resumes its own copy.
  const own = records.flatMap(({ id, authors }) =>
    authors && !isOnlineId(id) && isAuthor(authors, player) ? id : [],
  );
  const changed = await writePulled(storage, transaction, before, changes, own);
  writeState(transaction, { cursor, want: [...want], standing, ...inboxAfter(state, answer) });
  const wantsMore = [...want].some((key) => !ahead.has(key));
  const goesOn = outbox.length > 0 || wantsMore || progress !== undefined || !!answer.isNotified;
  return { changed, hasNews: true, goesOn, progress };
}

export interface RoundOptions {
  /** Follows the sending of a large change. */
  onProgress?: (share: number) => void;
  /** Throws then go by themselves, without waiting for what the other courts have sent. */
  isOnlyToSend?: boolean;
}

/** Throws a `SyncError` if it cannot be done now. */
export async function syncOnce(
  link: Link,
  { onProgress, isOnlyToSend }: RoundOptions = {},
): Promise<Round> {
  const { storage, inTurn } = link;
  const { state, outbox, ahead } = await storage.transact(
    'readonly',
    async (transaction) => {
      const [state, outbox] = await Promise.all([readState(transaction), readOutbox(transaction)]);
      const unfinished = state.want.length > 0 ? (await readIndex(transaction)).unfinished : [];
      return {
        state,
        outbox,
        ahead: await recordsAhead(transaction, outbox, unfinished, state.standing),
      };
    },
    LONG_TIMEOUT_MS,
  );
  const want = state.want.filter((key) => !ahead.has(key)).slice(0, SYNC_LIMITS.wanted);
  const pushes = await nextPushes(link, outbox, onProgress);
  // With nothing to send, the round was asked for by the server's news.
  const hasOnlyPlay = outbox.length > 0 && outbox.every(({ isPlay }) => isPlay);
  const isBrief = isOnlyToSend && want.length === 0 && hasOnlyPlay;

  let answer: SyncAnswer;
  try {
    const { cursor, standing } = state;
    const inbox = pushes.length === 0 ? inboxRequest(state) : undefined;
    answer = await ask(link, {
      cursor,
      standing: standing?.stamp ?? '',
      pushes,
      want,
      inbox,
      ...(isBrief && { pull: false }),
    });
  } catch (error) {
    if (!(error instanceof SyncError && error.problem === 'restored')) throw error;
    await queueWhatWasLost(link, state.cursor);
    return AGAIN;
  }
  for (const { id } of answer.results) partsSent.delete(id);
  const { results, records, cursor, standing } = answer;
  if (
    results.length + records.length === 0 &&
    cursor === state.cursor &&
    !standing &&
    !answer.inbox
  )
    return { changed: [], hasNews: false, goesOn: false };
  const take = (transaction: Transaction): Promise<Round> =>
    takeAnswer(link, transaction, state, answer);
  const isLarge = results.length + records.length > 50 || pushes.some(({ parts }) => parts);
  return inTurn(() => storage.transact('readwrite', take, isLarge ? LONG_TIMEOUT_MS : undefined));
}
