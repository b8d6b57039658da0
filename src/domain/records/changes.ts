import { dequal } from 'dequal';
import type { RulesLookup } from '../core/game.ts';
import { logHash } from '../core/log-content.ts';
import type { Match, MatchChange, MatchLog } from '../core/match.ts';
import { extendMatch } from '../core/merge.ts';
import type { Seconds } from '../core/record.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import {
  addRecord,
  KIND_NAMES,
  type KindName,
  RECORD_KINDS,
  type RecordOf,
  type Records,
  someRecords,
} from './kinds.ts';

export interface Append {
  type: 'append';
  kind: 'match';
  id: string;
  /** The hash of the log that it extends. Absent if the events hold whatever the log has become. */
  base?: string;
  events: MatchLog;
}

export type Merge<K extends KindName = KindName> = {
  [One in K]: {
    type: 'merge';
    kind: One;
    id: string;
    record: RecordOf<One>;
    /** The server's copy, which stands in place of this device's. */
    replaces?: true;
    /** Refused if the known record has an event that this one lacks. */
    extends?: true;
  };
}[K];

/** Takes a record off this device without leaving a marker. */
export interface Erase {
  type: 'erase';
  kind: KindName;
  id: string;
}

export type RecordChange = Append | Merge | Erase;

/** The change to this match was made on this device, by playing or by editing it. */
export interface PlayedHere {
  type: 'played';
  match: string;
  at: Seconds;
}

/** What pure code plans. */
export type PlannedChange = RecordChange | PlayedHere;

export function isRecordChange(change: { type: string }): change is RecordChange {
  return 'kind' in change;
}

/** Refused if a match with that id is there already. */
export function createMatch({ id, events }: Match): Append {
  return { type: 'append', kind: 'match', id, base: logHash([]), events };
}

/** Given the match, it is refused if the log has changed since. Given only its id, it is not. */
export function appendToMatch(
  match: Match | string,
  changes: readonly MatchChange[],
  at: Seconds,
): Append {
  const events = changes.map((change) => ({ ...change, at }));
  return typeof match === 'string'
    ? { type: 'append', kind: 'match', id: match, events }
    : { type: 'append', kind: 'match', id: match.id, base: logHash(match.events), events };
}

export function mergeRecord<K extends KindName>(kind: K, record: RecordOf<K>): Merge {
  return { type: 'merge', kind, id: record.id, record } as Merge;
}

export function mergeAll(records: Partial<Records>): Merge[] {
  return KIND_NAMES.flatMap((kind) => (records[kind] ?? []).map((log) => mergeRecord(kind, log)));
}

export function byKind(changes: readonly Merge[]): Records {
  const records = someRecords();
  for (const { kind, record } of changes) addRecord(records, kind, record);
  return records;
}

/** The record after a change: the very same one if nothing differs, and undefined once erased. */
export function applyChange<K extends KindName>(
  known: RecordOf<K> | undefined,
  change: RecordChange & { kind: K },
  rulesFor: RulesLookup,
): Result<RecordOf<K> | undefined, 'conflict'> {
  if (change.type === 'erase') return ok(undefined);
  if (change.type === 'merge') {
    const merged = RECORD_KINDS[change.kind as K].merge(
      change.replaces ? undefined : known,
      change.record as RecordOf<K>,
      rulesFor,
    );
    if (change.extends && merged.events.length > change.record.events.length)
      return refuse('conflict');
    return ok(dequal(merged, known) ? known : merged);
  }
  const { id, base, events } = change as Append;
  const match = known as Match | undefined;
  if (base === undefined ? !match : base !== logHash(match?.events ?? []))
    return refuse('conflict');
  return ok((match ? extendMatch(match, events, rulesFor) : { id, events }) as RecordOf<K>);
}

/** The records that some changes touch, as they would be. `known` has them as they are. */
export function afterChanges(
  known: Records,
  changes: readonly { type: string }[],
  rulesFor: RulesLookup,
): Result<Records, 'conflict'> {
  const after: Partial<Record<KindName, unknown[]>> = {};
  for (const kind of KIND_NAMES) {
    const before = new Map(known[kind].map((log) => [log.id, log]));
    const touched = new Map<string, RecordOf<KindName> | undefined>();
    for (const change of changes) {
      if (!isRecordChange(change) || change.kind !== kind) continue;
      const current = touched.has(change.id) ? touched.get(change.id) : before.get(change.id);
      const applied = applyChange(current, change, rulesFor);
      if (!applied.ok) return applied;
      touched.set(change.id, applied.value);
    }
    after[kind] = [...touched.values()].filter((log) => log !== undefined);
  }
  return ok(after as Records);
}
