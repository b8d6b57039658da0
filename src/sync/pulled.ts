// What a pull does to this device's records.
import type { RulesLookup } from '../domain/core/game.ts';
import { logHash } from '../domain/core/log-content.ts';
import { logsOf, type Match, type MatchLog } from '../domain/core/match.ts';
import { mergeRecord, type RecordChange } from '../domain/records/changes.ts';
import { isKind, type KindName, type RecordOf } from '../domain/records/kinds.ts';
import { keyOf, type Pulled, type RecordName } from '../domain/records/sync/protocol.ts';
import { withFormatVersion } from '../domain/records/version.ts';
import type { Transaction } from '../storage/database.ts';
import { parseKnown, parseStored } from '../storage/read.ts';
import type { Storage } from '../storage/storage.ts';
import { SyncError } from './link.ts';
import { AUTHORS } from './state.ts';

/** The server has checked it, so what cannot be read here comes from a later release. */
export function parsePulled(
  { kind, id }: RecordName,
  raw: unknown,
  rulesFor: RulesLookup,
): RecordOf<KindName> {
  const parsed = isKind(kind) ? parseStored(kind, id, raw, rulesFor) : undefined;
  if (!parsed?.ok) throw new SyncError('appIsOlder');
  return parsed.value;
}

/** The server's match, made from a log of this device's and a tail. Null if they do not fit. */
async function withTail(
  storage: Storage,
  transaction: Transaction,
  pulled: Pulled,
  { from, events: added, hash }: NonNullable<Pulled['tail']>,
): Promise<{ match: Match; isKnown: boolean } | null> {
  const { id } = pulled;
  const stored = parseKnown(storage, 'match', id, await transaction.get(keyOf(pulled)));
  const known = stored.ok ? (stored.value as Match) : undefined;
  // Its own throw, coming back.
  const own = known?.events.slice(0, from + added.length) ?? [];
  if (known && logHash(own) === hash) {
    const isKnown = !known.versions && own.length === known.events.length;
    return { match: { id, events: own }, isKnown };
  }
  const events = (known ? logsOf(known) : [])
    .map((log): MatchLog => [...log.slice(0, from), ...(added as MatchLog)])
    .find((log) => logHash(log) === hash);
  const match = events && parsePulled(pulled, withFormatVersion({ id, events }), storage.rulesFor);
  return match ? { match: match as Match, isKnown: false } : null;
}

/**
 * The server's copy replaces this device's, unless this device is `ahead` in it. Then the two are
 * merged, and the server's comes again after the push.
 */
export async function changesFor(
  storage: Storage,
  transaction: Transaction,
  records: readonly Pulled[],
  ahead: ReadonlySet<string>,
  want: Set<string>,
): Promise<RecordChange[]> {
  const changes: RecordChange[] = [];
  for (const pulled of records) {
    const { kind, id, authors, record: raw, tail } = pulled;
    const key = keyOf(pulled);
    if (authors) transaction.put(AUTHORS + key, authors);
    const grown = tail && (await withTail(storage, transaction, pulled, tail));
    if (grown === null) {
      want.add(key);
      continue;
    }
    if (!ahead.has(key)) want.delete(key);
    if (grown?.isKnown) continue;
    const record = grown?.match ?? (raw ? parsePulled(pulled, raw, storage.rulesFor) : undefined);
    if (record) {
      changes.push({ ...mergeRecord(kind, record), ...(!ahead.has(key) && { replaces: true }) });
    } else if (!ahead.has(key)) {
      changes.push({ type: 'erase', kind, id });
      transaction.delete(AUTHORS + key);
    }
  }
  return changes;
}
