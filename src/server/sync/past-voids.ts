// The desk voids a game while its court is scoring it. Neither has seen what the other added, and
// the two would make two versions of one game.
import { logHash } from '../../domain/core/log-content.ts';
import type { Unchecked } from '../../domain/records/sync/propose.ts';
import type { Ledger } from './ledger.ts';

const isVoiding = ({ type }: { type?: unknown }): boolean => type === 'voided';

function pastVoids(ledger: Ledger, change: Unchecked): Unchecked {
  const row = ledger.row(change);
  if (change.type !== 'append' || !change.base || !row?.hash || row.hash === change.base)
    return change;
  const match = ledger.record('match', change.id);
  if (!match || match.versions) return change;
  // An Undo or an edit names its target by position, so it cannot be moved.
  const canFollow = change.events.every(isVoiding)
    ? row.endedAt === null
    : change.events.every(({ type }) => type === 'entered') &&
      logHash(match.events.filter((event) => !isVoiding(event))) === change.base;
  return canFollow ? { ...change, base: row.hash } : change;
}

/** Puts throws after a void that their phone had not seen, and a void after such throws. */
export async function movePastVoids(
  ledger: Ledger,
  changes: readonly Unchecked[],
): Promise<Unchecked[]> {
  await ledger.load(changes);
  const isAlone = ({ id }: Unchecked): boolean =>
    changes.filter((other) => other.id === id).length === 1;
  return changes.map((change) => {
    const moved = pastVoids(ledger, change);
    return moved !== change && isAlone(change) ? moved : change;
  });
}
