import { nameKey } from '../core/names.ts';
import { mergedInto, type Player, type PlayerChange } from '../core/player.ts';
import type { Seconds } from '../core/record.ts';
import { appendEvents } from '../core/record.ts';
import { ok } from '../core/result.ts';
import { type Club, type Member, sideOf } from './club.ts';
import { exists, isFinished, type MatchSummary } from './summary.ts';

export interface DirectoryRow {
  member: Member;
  /** Finished, of any game, rated or not. */
  games: number;
  lastPlayedAt: Seconds;
}

export function directoryOf({ members, memberOf, matches }: Club): DirectoryRow[] {
  const rows = new Map(members.map((member) => [member.id, { member, games: 0, lastPlayedAt: 0 }]));
  for (const { sides, playedAt } of matches.filter(isFinished)) {
    for (const id of sides.flat()) {
      const row = rows.get(memberOf.get(id)?.id ?? '');
      if (!row) continue;
      row.games += 1;
      row.lastPlayedAt = playedAt;
    }
  }
  return [...rows.values()];
}

/** Whether a rename would give a member the name of another, which they do not share already. */
export function wouldShareName({ members }: Club, member: Member, name: string): boolean {
  const key = nameKey(name);
  return (
    nameKey(member.name) !== key &&
    members.some((other) => other.status !== 'deleted' && nameKey(other.name) === key)
  );
}

/**
 * A member's own record. A merge on it that does not count, since it closes a loop or the two have
 * met, is ended first: a change could otherwise make it count, and change everybody's ratings.
 */
function joinedRecords({ id, records }: Member, at: Seconds): Player[] {
  return records
    .filter((player) => player.id === id)
    .map((player) => (mergedInto(player) === undefined ? player : unmergePlayer(player, at)));
}

/** The records to save for a change to a member. */
export function changeMember(member: Member, change: PlayerChange, at: Seconds): Player[] {
  return joinedRecords(member, at).map((player) => appendEvents(player, [change], at));
}

export type MergePlan =
  | { ok: true; value: Player[] }
  | { ok: false; code: 'samePlayer' | 'demo' }
  | { ok: false; code: 'met'; match: MatchSummary };

/** Nobody can have played with or against themselves, so a shared match refuses the merge. */
export function planMerge(club: Club, member: Member, into: Member, at: Seconds): MergePlan {
  if (member.id === into.id) return { ok: false, code: 'samePlayer' };
  // Removing the demo would take a real person's games with it.
  if (member.demo !== into.demo) return { ok: false, code: 'demo' };
  const match = club.matches.findLast(
    (shared) => exists(shared) && sideOf(shared, member) >= 0 && sideOf(shared, into) >= 0,
  );
  if (match) return { ok: false, code: 'met', match };
  // A member stays one, whichever of the two names stands.
  const joins = into.isGuest && !member.isGuest;
  return ok([
    ...(joins ? changeMember(into, { type: 'madeMember' }, at) : joinedRecords(into, at)),
    ...changeMember(member, { type: 'merged', into: into.id }, at),
  ]);
}

export function unmergePlayer(player: Player, at: Seconds): Player {
  return appendEvents(player, [{ type: 'separated' }], at);
}
