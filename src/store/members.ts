import type { Club, Member } from '../club/club.ts';
import {
  changeMember,
  checkMemberName,
  type MergePlan,
  newMember,
  planMerge,
  separate,
} from '../club/directory.ts';
import type { IndexChange } from '../core/device-index.ts';
import { type NameProblem, nameKey } from '../core/names.ts';
import type { Player, PlayerChange } from '../core/player.ts';
import { ok, type Result } from '../core/result.ts';
import { saveLogs } from './logs.ts';
import { now } from './sources.ts';

/** The lobby holds names, and an old one left there would come back as a new player. */
function inLobby(members: readonly Member[], newName: string | null): IndexChange {
  const old = new Set(members.map(({ name }) => nameKey(name)));
  const update = (names: string[]): string[] => {
    const replaced = names.flatMap((name) => (old.has(nameKey(name)) ? (newName ?? []) : name));
    return [...new Map(replaced.map((name) => [nameKey(name), name])).values()];
  };
  return (index) => ({
    ...index,
    roster: update(index.roster),
    recentNames: update(index.recentNames),
  });
}

export function addMember(
  club: Club,
  typed: string,
): Result<{ id: string; name: string }, NameProblem> {
  const name = checkMemberName(club, typed);
  if (!name.ok) return name;
  const player = newMember(club, name.value, now());
  saveLogs({ players: [player] });
  return ok({ id: player.id, name: name.value });
}

export function renameMember(member: Member, name: string): void {
  const players = changeMember(member, { type: 'renamed', name }, now());
  saveLogs({ players }, inLobby([member], name));
}

export function changeMembers(
  members: readonly Member[],
  change: Exclude<PlayerChange, { type: 'renamed' | 'merged' | 'separated' }>,
): void {
  const players = members.flatMap((member) => changeMember(member, change, now()));
  const leaving = change.type === 'deleted' || change.type === 'archived';
  saveLogs({ players }, leaving ? inLobby(members, null) : undefined);
}

export function mergeMembers(club: Club, member: Member, into: Member): MergePlan {
  const plan = planMerge(club, member, into, now());
  if (plan.ok) saveLogs({ players: plan.value }, inLobby([member], into.name));
  return plan;
}

export function separatePlayer(player: Player): void {
  saveLogs({ players: [separate(player, now())] });
}
