// Finds what a transaction has done that somebody should hear of.

import type { MatchSummary } from '../../domain/club/summary.ts';
import { logCalls } from '../courts/log-calls.ts';
import { readClubPart } from '../sync/club-part.ts';
import type { Ledger, Replaced } from '../sync/ledger.ts';
import { notifyOfHeld } from './held.ts';
import { noteInboxChanged, tell } from './outgoing.ts';
import { readRecipients } from './recipients.ts';
import { changesOutcome, changesResult, type MatchChange, resultDrafts } from './results.ts';
import { notifyOfTournament } from './tournaments.ts';

/** Changing more tournaments than this at once is no part of playing them. */
const TOURNAMENTS_IN_PLAY = 2;

function matchChangeIn({ before, after, author }: Replaced): MatchChange[] {
  // Neither a tournament's, nor one that had a result.
  if (!after.summary || !(after.tournament || before?.endedAt)) return [];
  const read = (summary: string): MatchSummary => JSON.parse(summary) as MatchSummary;
  const earlier = before?.summary ? read(before.summary) : undefined;
  return [{ before: earlier, after: read(after.summary), author }].filter(changesOutcome);
}

async function notifyOfChanges(
  ledger: Ledger,
  actor: string,
  isHeldOther: boolean,
): Promise<string[]> {
  const replaced = [...ledger.replaced.values()];
  const matches = replaced.flatMap(matchChangeIn);
  const logs = replaced.filter(({ after }) => after.kind === 'tournament');
  const results = matches.filter(changesResult);
  const ids = new Set([
    ...logs.map(({ after }) => after.id),
    ...matches.flatMap(({ after }) => after.fixture?.tournament ?? []),
  ]);
  const concernsPlayers = results.length + ids.size > 0;
  // An ordinary throw ends here, without a query.
  if (!concernsPlayers && !isHeldOther) return [];

  const recipients = await readRecipients(ledger.db, ledger.club);
  const told = isHeldOther ? await notifyOfHeld(ledger, recipients) : [];
  if (!concernsPlayers) return told;

  const { memberOf, tournaments } = await readClubPart(ledger, [...ids]);
  const personOf = (id: string): string => memberOf.get(id)?.id ?? id;
  const drafts = resultDrafts(results, recipients, personOf, actor, ledger.now);
  told.push(...(await tell(ledger, 'results', drafts)));

  const isBulk =
    ids.size > TOURNAMENTS_IN_PLAY || replaced.some(({ after }) => after.kind === 'import');
  const arrived = new Set(logs.flatMap(({ before, after }) => (before ? [] : after.id)));
  for (const view of tournaments.values()) {
    const cause = isBulk || arrived.has(view.id) ? 'bulk' : 'play';
    told.push(...(await notifyOfTournament(ledger, view, recipients, cause)));
  }
  return told;
}

/**
 * Runs `work` for a member's player, and then calls matches and notifies in the same transaction.
 * `notified` has the accounts whose inboxes have changed.
 */
export async function notifying<Value extends object>(
  ledger: Ledger,
  actor: string,
  work: () => Promise<Value>,
): Promise<Value & { notified: string[] }> {
  const { heldStamp } = ledger.club;
  const value = await work();
  await logCalls(ledger, actor);
  const notified = await notifyOfChanges(ledger, actor, heldStamp !== ledger.club.heldStamp);
  await noteInboxChanged(ledger, notified);
  return { ...value, notified };
}
