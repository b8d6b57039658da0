import type { Club, Member } from '../club/club.ts';
import {
  changeMember,
  checkMemberName,
  type MergePlan,
  newMember,
  planMerge,
  separate,
} from '../club/directory.ts';
import { type NameProblem, nameKey } from '../core/names.ts';
import type { Player, PlayerChange } from '../core/player.ts';
import { ok, type Result } from '../core/result.ts';
import { type Change, mergeAll } from '../records/changes.ts';
import { commit } from './commit.ts';
import { now } from './sources.ts';
import { appStore } from './state.ts';

/** The lobby holds names, and an old one left there would come back as a new player. */
export function inLobby(oldNames: readonly string[], newName: string | null): Change {
  const old = new Set(oldNames.map(nameKey));
  const update = (names: string[]): string[] => {
    const replaced = names.flatMap((name) => (old.has(nameKey(name)) ? (newName ?? []) : name));
    return [...new Map(replaced.map((name) => [nameKey(name), name])).values()];
  };
  const { roster, recentNames } = appStore.getState().index;
  return { type: 'set', fields: { roster: update(roster), recentNames: update(recentNames) } };
}

export function addMember(
  club: Club,
  typed: string,
): Result<{ id: string; name: string }, NameProblem> {
  const name = checkMemberName(club, typed);
  if (!name.ok) return name;
  const player = newMember(club, name.value, now());
  commit(mergeAll({ player: [player] }));
  return ok({ id: player.id, name: name.value });
}

export function renameMember(member: Member, name: string): void {
  const players = changeMember(member, { type: 'renamed', name }, now());
  commit([...mergeAll({ player: players }), inLobby([member.name], name)]);
}

export function changeMembers(
  members: readonly Member[],
  change: Exclude<PlayerChange, { type: 'renamed' | 'merged' | 'separated' }>,
): void {
  const players = members.flatMap((member) => changeMember(member, change, now()));
  const leaving = change.type === 'deleted' || change.type === 'archived';
  const names = leaving ? members.map(({ name }) => name) : [];
  commit([...mergeAll({ player: players }), inLobby(names, null)]);
}

export function mergeMembers(club: Club, member: Member, into: Member): MergePlan {
  const plan = planMerge(club, member, into, now());
  if (plan.ok) commit([...mergeAll({ player: plan.value }), inLobby([member.name], into.name)]);
  return plan;
}

export function separatePlayer(player: Player): void {
  commit(mergeAll({ player: [separate(player, now())] }));
}
