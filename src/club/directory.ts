import { checkName, type NameProblem } from '../core/names.ts';
import { createPlayer, mergedInto, type Player, type PlayerChange } from '../core/player.ts';
import type { Seconds } from '../core/record.ts';
import { appendEvents } from '../core/record.ts';
import { ok, type Result } from '../core/result.ts';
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

/** The name as it would be stored, unless somebody other than `renamed` has it. */
export function checkMemberName(
  club: Club,
  typed: string,
  renamed?: Member,
): Result<string, NameProblem> {
  const others = club.members.filter(
    ({ id, status }) => id !== renamed?.id && status !== 'deleted',
  );
  return checkName(
    typed,
    others.map(({ name }) => name),
  );
}

export function newMember(club: Club, name: string, at: Seconds): Player {
  const records = club.members.flatMap((member) => member.records);
  return createPlayer(new Map(records.map((player) => [player.id, player])), name, at);
}

/**
 * Makes a member's logs say what has only been derived. Records that are one person by their equal
 * names alone would come apart with a rename or a deletion, and change everybody's ratings.
 */
function settled({ id, records }: Member, at: Seconds): Player[] {
  return records.map((player) => {
    const merged = mergedInto(player) !== undefined;
    if (player.id === id)
      return merged ? appendEvents(player, [{ type: 'separated' }], at) : player;
    return merged ? player : appendEvents(player, [{ type: 'merged', into: id }], at);
  });
}

/** The records to save for a change to a member. */
export function changeMember(member: Member, change: PlayerChange, at: Seconds): Player[] {
  return settled(member, at).map((player) =>
    player.id === member.id ? appendEvents(player, [change], at) : player,
  );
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
  return ok([...settled(into, at), ...changeMember(member, { type: 'merged', into: into.id }, at)]);
}

export function separate(player: Player, at: Seconds): Player {
  return appendEvents(player, [{ type: 'separated' }], at);
}
