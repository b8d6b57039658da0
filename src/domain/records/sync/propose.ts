// What a change from a phone would do to a club's record, once it has been checked.
import * as v from 'valibot';
import type { RulesLookup } from '../../core/game.ts';
import { eventKey, logHash } from '../../core/log-content.ts';
import { logsOf, type Match, type MatchLog, withLogs } from '../../core/match.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import { idSchema } from '../../core/schemas.ts';
import { type Append, applyChange, mergeRecord } from '../changes.ts';
import { isClubKind, type KindName, RECORD_KINDS, type RecordOf } from '../kinds.ts';
import { parseMatch } from '../schemas/match.ts';
import { type Unreadable, withFormatVersion } from '../version.ts';
import { isLawful } from './lawful.ts';
import { SYNC_LIMITS } from './limits.ts';
import type { SentChange } from './protocol.ts';

type AnyRecord = RecordOf<KindName>;

export interface Proposal {
  change: SentChange;
  before: AnyRecord | undefined;
  /** The very same as `before` if the change adds nothing. */
  after: AnyRecord;
  /** The record as its author has it, without the versions that only the club has. */
  meant: AnyRecord;
}

/** `behind`: it extends a log that the club does not have. */
export type Refusal = Unreadable | 'behind';

const events = v.pipe(v.array(v.looseObject({})), v.minLength(1));

const sentSchema = v.array(
  v.variant('type', [
    v.object({
      type: v.literal('append'),
      kind: v.literal('match'),
      id: idSchema,
      base: v.optional(v.string()),
      events,
    }),
    v.object({
      type: v.literal('merge'),
      kind: v.string(),
      id: idSchema,
      record: v.object({ events, versions: v.optional(v.array(events)) }),
    }),
  ]),
);

type Loose = readonly { id?: unknown; type?: unknown }[];

/** A change whose events have yet to be checked. */
export type Unchecked =
  | (Omit<Append, 'events'> & { events: Loose })
  | {
      type: 'merge';
      kind: KindName;
      id: string;
      record: { events: Loose; versions?: readonly Loose[] };
    };

export function parseSent(sent: unknown): Result<Unchecked[], Unreadable> {
  const parsed = v.safeParse(sentSchema, sent, { abortEarly: true });
  if (!parsed.success) return refuse('damaged');
  const isKnown = parsed.output.every(({ kind }) => isClubKind(kind));
  return isKnown ? ok(parsed.output as Unchecked[]) : refuse('newer');
}

function checkMatch(
  id: string,
  logs: readonly Loose[],
  rulesFor: RulesLookup,
): Result<Match, Unreadable> {
  if (logs.length > SYNC_LIMITS.versions || logs.some(({ length }) => length > SYNC_LIMITS.events))
    return refuse('damaged');
  return parseMatch(withFormatVersion(withLogs(id, logs as MatchLog[])), rulesFor);
}

/**
 * Merging compares logs without their times and text. So what the club has already stays as the
 * club has it, or a copy that adds nothing could give a match another date.
 */
function onKnown(log: MatchLog, known: Match | undefined): { log: MatchLog; from: number } {
  let best = { log, from: 0 };
  if (!known) return best;
  const keys = log.map(eventKey);
  for (const own of logsOf(known)) {
    const fork = own.findIndex((event, at) => eventKey(event) !== keys[at]);
    const from = fork < 0 ? own.length : fork;
    if (from > best.from) best = { log: [...own.slice(0, from), ...log.slice(from)], from };
  }
  return best;
}

function checkedMatchChange(
  sent: Unchecked,
  known: Match | undefined,
  rulesFor: RulesLookup,
): Result<SentChange, Refusal> {
  if (sent.type === 'append' && sent.base !== undefined && known?.versions) {
    // Its author saw one version, and says nothing of the others.
    const seen = logsOf(known).find((log) => logHash(log) === sent.base);
    const record = seen && { events: [...seen, ...sent.events] };
    if (!record) return refuse('behind');
    return checkedMatchChange(
      { type: 'merge', kind: 'match', id: sent.id, record },
      known,
      rulesFor,
    );
  }
  if (sent.type === 'append') {
    const log = known?.events ?? [];
    if (sent.base === undefined ? !known : sent.base !== logHash(log)) return refuse('behind');
    const whole = checkMatch(sent.id, [[...log, ...sent.events]], rulesFor);
    if (!whole.ok) return whole;
    if (!isLawful(whole.value.events, log.length, rulesFor)) return refuse('damaged');
    return ok({ ...sent, events: whole.value.events.slice(log.length) });
  }
  const { events, versions = [] } = sent.record;
  const whole = checkMatch(sent.id, [events, ...versions], rulesFor);
  if (!whole.ok) return whole;
  const logs = logsOf(whole.value).map((log) => onKnown(log, known));
  if (!logs.every(({ log, from }) => isLawful(log, from, rulesFor))) return refuse('damaged');
  const match = withLogs(
    sent.id,
    logs.map(({ log }) => log),
  );
  return ok(mergeRecord('match', match));
}

/** An event that the club has stays as it is, so that an erased name cannot be sent back. */
function checkedUnionChange(
  { kind, id, record }: Unchecked & { type: 'merge' },
  known: AnyRecord | undefined,
  rulesFor: RulesLookup,
): Result<SentChange, Refusal> {
  const own: Loose = known?.events ?? [];
  const ids = new Set(own.map((event) => event.id));
  const isOpening = ({ type }: Loose[number]): boolean => type === 'created' || type === 'imported';
  if (!known && kind !== 'club' && !record.events.some(isOpening)) return refuse('behind');
  const added = record.events.filter((event) => !ids.has(event.id) && !(known && isOpening(event)));
  const raw = withFormatVersion({ id, events: [...own, ...added] });
  const whole = RECORD_KINDS[kind].parse(raw, rulesFor);
  return whole.ok ? ok(mergeRecord(kind, whole.value)) : whole;
}

export function propose(
  sent: Unchecked,
  before: AnyRecord | undefined,
  rulesFor: RulesLookup,
): Result<Proposal, Refusal> {
  const checked =
    sent.type === 'merge' && sent.kind !== 'match'
      ? checkedUnionChange(sent, before, rulesFor)
      : checkedMatchChange(sent, before as Match | undefined, rulesFor);
  if (!checked.ok) return checked;
  const change = checked.value;
  const applied = applyChange(before, change, rulesFor);
  const after = applied.ok && applied.value;
  if (!after) return refuse('behind');
  if ('versions' in after) {
    const merged = checkMatch(after.id, logsOf(after), rulesFor);
    if (!merged.ok) return merged;
  }
  return ok({ change, before, after, meant: change.type === 'merge' ? change.record : after });
}
