import type { Member } from '../../domain/club/club.ts';
import { changeMember, separate } from '../../domain/club/directory.ts';
import { newPlayer } from '../../domain/core/find-player.ts';
import type { Player, PlayerChange } from '../../domain/core/player.ts';
import { mergeAll } from '../../domain/records/changes.ts';
import type { Change } from '../../storage/device/changes.ts';
import { newId, now } from '../clock-and-ids.ts';
import { commit } from '../saving/commit.ts';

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
