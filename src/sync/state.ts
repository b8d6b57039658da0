// What a club's database holds for sync, beside the records and the outbox.
import type { Authors, Scorer } from '../domain/records/sync/authors.ts';
import type { Inbox } from '../domain/records/sync/notifications.ts';
import type { HeldReason, Standing } from '../domain/records/sync/protocol.ts';
import { type Database, LONG_TIMEOUT_MS, SYNC_KEY, type Transaction } from '../storage/database.ts';
import type { Unsent } from '../storage/outbox.ts';

export const AUTHORS = 'by:';

/** Then a held change's id and a record's key: that record as this device had it. */
export const HELD = 'held:';

export interface SyncState {
  /** Empty until the first pull. */
  cursor: string;
  /** The keys of records that may differ from the server's, and are to be fetched whole. */
  want: string[];
  standing?: Standing;
  inbox?: Inbox;
  /** The notifications that were read here, until the server has heard of it. */
  read?: string[];
}

export async function readState(transaction: Transaction): Promise<SyncState> {
  return ((await transaction.get(SYNC_KEY)) as SyncState | undefined) ?? { cursor: '', want: [] };
}

export function writeState(transaction: Transaction, state: SyncState): void {
  transaction.put(SYNC_KEY, state);
}

export function partsOfHeldKey(key: string): { held: string; record: string } {
  const [held = '', ...record] = key.slice(HELD.length).split(':');
  return { held, record: record.join(':') };
}

/**
 * The records in which this device is ahead of the server, which a pull must not replace: those
 * with unsent changes, and held games for as long as they are being played. A game that another
 * device scores is not played here. A court's phone also keeps a held game that the club lacks,
 * since it has no list of held changes, and the result may have to be handed over by link.
 */
export async function recordsAhead(
  transaction: Transaction,
  outbox: readonly Unsent[],
  unfinished: readonly string[],
  { held: open = [], court }: Partial<Standing> = {},
): Promise<Set<string>> {
  const playing = new Set(unfinished.map((id) => `match:${id}`));
  const takenOver = new Set(open.flatMap(({ id, reason }) => (reason === 'scorer' ? id : [])));
  const held = (await transaction.keys(HELD))
    .map(partsOfHeldKey)
    .flatMap(({ held, record }) => (takenOver.has(held) ? [] : record));
  const known = court ? await Promise.all(held.map((key) => transaction.get(AUTHORS + key))) : [];
  return new Set([
    ...outbox.flatMap(({ records }) => records),
    ...held.filter((key, at) => playing.has(key) || (court && !known[at])),
  ]);
}

export interface Scoring {
  /** The last of them is the match's scorer. */
  scorers: Scorer[];
  /** Why what this device entered in it is held. */
  held?: HeldReason;
}

export async function scoringOf(transaction: Transaction, match: string): Promise<Scoring> {
  const key = `match:${match}`;
  const authors = (await transaction.get(AUTHORS + key)) as Authors | undefined;
  const own = (await transaction.keys(HELD))
    .map(partsOfHeldKey)
    .filter(({ record }) => record === key);
  const { standing } = await readState(transaction);
  const held = standing?.held.findLast(({ id }) => own.some(({ held }) => held === id));
  return { scorers: authors?.scorers ?? [], held: held?.reason };
}

/** By the key of the record. */
export async function authorsIn(transaction: Transaction): Promise<Map<string, Authors>> {
  const stored = await transaction.entries(AUTHORS);
  return new Map(stored.map(([key, authors]) => [key.slice(AUTHORS.length), authors as Authors]));
}

export function readAuthors({ transact }: Database): Promise<Map<string, Authors>> {
  return transact('readonly', authorsIn, LONG_TIMEOUT_MS);
}
