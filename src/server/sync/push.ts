import { setImmediate as giveWay } from 'node:timers/promises';
import { playersNamedIn } from '../../domain/core/match.ts';
import { byKind, type Merge } from '../../domain/records/changes.ts';
import { parseSent, type Unchecked } from '../../domain/records/sync/propose.ts';
import {
  canBeAccepted,
  type HeldReason,
  keyOf,
  nameOf,
  type Push,
  type PushResult,
} from '../../domain/records/sync/protocol.ts';
import { notifying } from '../notifications/notify.ts';
import { touchesOpenOnlineGame } from '../online/sync-guard.ts';
import { findClash } from './clash.ts';
import { parseCursor } from './cursor.ts';
import { findForbidden, proposeAll, recordsOf, wouldOverfill } from './examine.ts';
import { heldBeneath, heldRecords, hold, holdWith, openHeld, removeHeld } from './held.ts';
import type { Ledger } from './ledger.ts';
import { takeParts } from './parts.ts';
import { movePastVoids } from './past-voids.ts';
import { mayRepeatImport } from './repeated-import.ts';
import { claimsIn, meetsClaim, meetsOtherScorer } from './scorer.ts';
import { findCardRefusal, type Sender } from './sender.ts';
import { keepFromUndo, mayMeetUndo } from './undone-imports.ts';

/** `newer`: it has something that only a later release knows. */
type Verdict =
  | { status: 'applied' | 'unchanged' | 'behind' | 'incomplete' | 'newer' }
  | { status: 'held'; held: string };

const heldAs = async (id: Promise<string>): Promise<Verdict> => ({
  status: 'held',
  held: await id,
});

/** Such as a guest who came with a held game, and is in the next one too. */
async function missingPlayers(ledger: Ledger, records: readonly Merge[]): Promise<string[]> {
  const { match, player } = byKind(records);
  const brought = new Set(player.map(({ id }) => id));
  const names = [...new Set(match.flatMap(playersNamedIn))]
    .filter((id) => !brought.has(id))
    .map((id) => ({ kind: 'player', id }) as const);
  await ledger.load(names);
  return names.filter((name) => !ledger.row(name)).map(keyOf);
}

/** A held change needs no answer once somebody who may has made the same one, after `since`. */
async function dropAnswered(ledger: Ledger, since: number): Promise<void> {
  const isWritten = (key: string): boolean => {
    const name = nameOf(key);
    return ((name && ledger.row(name)?.position) || 0) > since;
  };
  for (const { id, reason, keys: held } of await openHeld(ledger)) {
    if (!canBeAccepted(reason) || !held.some(isWritten)) continue;
    const left = await proposeAll(ledger, await heldRecords(ledger, id));
    if (left.ok && left.value.length === 0) await removeHeld(ledger, id);
  }
}

/** For changes that extend a log which the club does not have, but may be holding. */
async function judgeOnHeld(
  ledger: Ledger,
  author: string,
  changes: readonly Unchecked[],
): Promise<Verdict> {
  const beneath = await heldBeneath(ledger, author, changes.map(keyOf));
  const onHeld =
    beneath && (await proposeAll(ledger, changes, await heldRecords(ledger, beneath.id)));
  if (!beneath || !onHeld?.ok) return { status: 'behind' };
  return heldAs(holdWith(ledger, beneath, recordsOf(onHeld.value, 'meant')));
}

async function judge(ledger: Ledger, membership: Sender, push: Push): Promise<Verdict> {
  const { player: author, account } = membership;
  const sent = push.parts ? await takeParts(ledger, account, push.id, push.parts) : push;
  if (!sent) return { status: 'incomplete' };
  const changes = parseSent(sent.changes);
  const proposed = changes.ok
    ? await proposeAll(ledger, await movePastVoids(ledger, changes.value))
    : changes;
  if (!proposed.ok) {
    if (proposed.code === 'newer') return { status: 'newer' };
    if (proposed.code === 'behind' && changes.ok) return judgeOnHeld(ledger, author, changes.value);
    return heldAs(hold(ledger, author, 'invalid', [], JSON.stringify(sent.changes ?? null)));
  }
  if (proposed.value.length === 0) return { status: 'unchanged' };

  const [after, meant] = [recordsOf(proposed.value, 'after'), recordsOf(proposed.value, 'meant')];
  if (await touchesOpenOnlineGame(ledger, after))
    return heldAs(hold(ledger, author, 'invalid', [], JSON.stringify(sent.changes)));
  if (wouldOverfill(ledger, after)) return heldAs(hold(ledger, author, 'full', meant));
  const offer = (): Promise<Verdict> => heldAs(hold(ledger, author, 'offered', meant));
  if (push.offered && membership.role !== 'courtCard') return offer();
  const holdFor = async (reason: HeldReason): Promise<Verdict> => {
    const beneath = await heldBeneath(ledger, author, meant.map(keyOf));
    return heldAs(beneath ? holdWith(ledger, beneath, meant) : hold(ledger, author, reason, meant));
  };
  const refusal =
    membership.role === 'courtCard' && findCardRefusal(ledger, membership, proposed.value);
  if (refusal) return holdFor(refusal);
  if (meetsOtherScorer(ledger, membership, proposed.value)) return holdFor('scorer');
  const forbidden = await findForbidden(ledger, membership, proposed.value);
  if (forbidden) return holdFor(forbidden.change.kind === 'match' ? 'late' : 'role');
  // A card offers only what it could have sent itself.
  if (push.offered) return offer();
  const clash = await findClash(ledger, byKind(after));
  if (clash) return clash.isRepeat ? { status: 'unchanged' } : holdFor('clash');
  if (await meetsClaim(ledger, membership, proposed.value)) return holdFor('clash');
  const since = push.seen === undefined ? undefined : parseCursor(push.seen).since;
  if (since !== undefined && (await mayRepeatImport(ledger, after, since))) return holdFor('twice');
  const beneath =
    ledger.club.heldStamp &&
    (await heldBeneath(ledger, author, await missingPlayers(ledger, after)));
  if (beneath) return heldAs(holdWith(ledger, beneath, meant));

  const isUndoInPlay = await mayMeetUndo(ledger, byKind(after));
  await ledger.write(after, author, push.id, claimsIn(ledger, membership, proposed.value));
  if (isUndoInPlay) await keepFromUndo(ledger, byKind(after), author);
  return { status: 'applied' };
}

/** Takes pushes in order, up to the first that has to be sent again. */
async function judgeInOrder(
  ledger: Ledger,
  membership: Sender,
  pushes: readonly Push[],
): Promise<{ results: PushResult[]; isNewer: boolean }> {
  const { db, club } = ledger;
  const ids = pushes.map(({ id }) => id);
  const earlier = await db
    .selectFrom('change')
    .select(['id', 'held'])
    .where('clubId', '=', club.id)
    .where('id', 'in', ids)
    .execute();
  const answered = new Map<string, Verdict>(
    earlier.map(({ id, held }) => [id, held ? { status: 'held', held } : { status: 'applied' }]),
  );
  const [results, since]: [PushResult[], number] = [[], club.counter];
  for (const push of pushes) {
    const { id } = push;
    if (results.length > 0) await giveWay();
    const verdict = answered.get(id) ?? (await judge(ledger, membership, push));
    if (verdict.status === 'newer') return { results, isNewer: true };
    if (verdict.status === 'held' && !answered.has(id))
      await ledger.noteHeld(id, membership.player, verdict.held);
    answered.set(id, verdict);
    results.push({ id, ...verdict } as PushResult);
    if (verdict.status === 'behind' || verdict.status === 'incomplete') break;
  }
  await dropAnswered(ledger, since);
  return { results, isNewer: false };
}

/** The same, with the notifications that follow from them. */
export function takePushes(
  ...given: Parameters<typeof judgeInOrder>
): Promise<{ results: PushResult[]; isNewer: boolean; notified: string[] }> {
  const [ledger, { player }] = given;
  return notifying(ledger, player, () => judgeInOrder(...given));
}
