import type { Member } from '../club/club.ts';
import { changeMember, separate } from '../club/directory.ts';
import { newPlayer } from '../core/find-player.ts';
import type { Player, PlayerChange } from '../core/player.ts';
import { type Change, mergeAll } from '../records/changes.ts';
import { commit } from './commit.ts';
import { newId, now } from './sources.ts';

function savePlayers(players: Player[]): void {
  commit(mergeAll({ player: players }));
}

export function addMember(name: string): Player {
  const player = newPlayer(newId(), name, now());
  savePlayers([player]);
  return player;
}

export function renameMember(member: Member, name: string): void {
  savePlayers(changeMember(member, { type: 'renamed', name }, now()));
}

export function changeMembers(
  members: readonly Member[],
  change: Exclude<PlayerChange, { type: 'renamed' | 'merged' | 'separated' }>,
): void {
  savePlayers(members.flatMap((member) => changeMember(member, change, now())));
}

/** Not yet committed, since it can take a tournament's match from its entrant. */
export function separation(player: Player): Change[] {
  return mergeAll({ player: [separate(player, now())] });
}
