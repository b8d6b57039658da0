// Whether a push is sound, and whether its author may make it.

import { setImmediate as giveWay } from 'node:timers/promises';
import { isAtLeast } from '../../domain/core/club-api.ts';
import { foldWith } from '../../domain/core/fold.ts';
import type { Match } from '../../domain/core/match.ts';
import { isOnlineId } from '../../domain/core/online-id.ts';
import { ok, type Result, refuse } from '../../domain/core/result.ts';
import { type Actor, type ChangeContext, can } from '../../domain/records/can.ts';
import { type Merge, mergeRecord } from '../../domain/records/changes.ts';
import type { Authors } from '../../domain/records/sync/authors.ts';
import { clubActor } from '../../domain/records/sync/club-actor.ts';
import { SYNC_LIMITS } from '../../domain/records/sync/limits.ts';
import {
  type Proposal,
  propose,
  type Refusal,
  type Unchecked,
} from '../../domain/records/sync/propose.ts';
import { keyOf } from '../../domain/records/sync/protocol.ts';
import { rulesFor } from '../rules.ts';
import { readClubPart } from './club-part.ts';
import type { Ledger } from './ledger.ts';
import { findReplayedDraw } from './replayed-draw.ts';
import { cardActor, type Sender } from './sender.ts';

/** Between these, the process answers what needs no database. */
const CHANGES_AT_ONCE = 250;

/** The changes that add something. `over` has records to build on in place of the club's. */
export async function proposeAll(
  ledger: Ledger,
  changes: readonly Unchecked[],
  over: readonly Merge[] = [],
): Promise<Result<Proposal[], Refusal>> {
  await ledger.load(changes);
  const current = new Map(over.map((change) => [keyOf(change), change.record]));
  const proposals: Proposal[] = [];
  for (const [at, change] of changes.entries()) {
    if (at % CHANGES_AT_ONCE === CHANGES_AT_ONCE - 1) await giveWay();
    const before = current.get(keyOf(change)) ?? ledger.record(change.kind, change.id);
    let proposed: Result<Proposal, Refusal>;
    try {
      proposed = propose(change, before, rulesFor);
    } catch {
      // Such as a value that is nested too deeply to be read.
      return refuse('damaged');
    }
    if (!proposed.ok) return proposed;
    current.set(keyOf(change), proposed.value.after);
    if (proposed.value.after !== before) proposals.push(proposed.value);
  }
  return ok(proposals);
}

/** Each record once, as the last proposal for it has it. */
export function recordsOf(proposals: readonly Proposal[], which: 'after' | 'meant'): Merge[] {
  const last = new Map(proposals.map((one) => [keyOf(one.change), one]));
  return [...last.values()].map((one) => mergeRecord(one.change.kind, one[which]));
}

function contextOf(ledger: Ledger, { change, before }: Proposal): ChangeContext {
  // Nobody mistyped an online game's result, so its players get no five minutes to change it in.
  if (change.kind === 'match' && before && isOnlineId(change.id))
    return { record: before, result: { enteredBy: '', at: 0 }, now: ledger.now };
  const row = ledger.row(change);
  const { now } = ledger;
  if (row?.endedAt == null) return { record: before, result: null, now };
  const { result: enteredBy = '', scorers } = JSON.parse(row.authors) as Authors;
  // A result that was taken back has no time limit while it is played on, but only for its scorer and players.
  const result =
    foldWith(rulesFor, before as Match).status === 'playing'
      ? { enteredBy: scorers?.at(-1)?.by ?? enteredBy, at: now }
      : { enteredBy, at: Number(row.endedAt) };
  return { record: before, result, now };
}

/** The first change that this member or card may not make. */
export async function findForbidden(
  ledger: Ledger,
  membership: Sender,
  proposals: readonly Proposal[],
): Promise<Proposal | undefined> {
  const replayed = await findReplayedDraw(ledger, proposals);
  const forbiddenTo = (actor: Actor): Proposal | undefined =>
    proposals.find((one) => one !== replayed && !can(actor, one.change, contextOf(ledger, one)));
  if (membership.role === 'courtCard') return forbiddenTo(cardActor(membership));
  const forbidden = forbiddenTo(clubActor(membership));
  if (!forbidden || isAtLeast(membership.role, 'organiser')) return forbidden;
  // Only now, since it takes reading every player.
  const person = (await readClubPart(ledger)).memberOf.get(membership.player);
  const players = person?.records.map(({ id }) => id);
  return forbiddenTo(clubActor(membership, players));
}

export function wouldOverfill(ledger: Ledger, records: readonly Merge[]): boolean {
  const added = (kind: string): number =>
    records.filter((one) => one.kind === kind && !ledger.row(one)).length;
  const { players, matches } = ledger.club;
  return (
    players + added('player') > SYNC_LIMITS.players ||
    matches + added('match') > SYNC_LIMITS.matches
  );
}
