import type { Member } from '../../domain/club/club.ts';
import { changeMember, unmergePlayer } from '../../domain/club/directory.ts';
import { withColours } from '../../domain/core/colours.ts';
import { newPlayer } from '../../domain/core/find-player.ts';
import type { Player, PlayerChange } from '../../domain/core/player.ts';
import { mergeAll } from '../../domain/records/changes.ts';
import type { Change } from '../../storage/device/changes.ts';
import { newId, now } from '../clock-and-ids.ts';
import { commit } from '../saving/commit.ts';
import { appStore } from '../state.ts';
import { addsOnlyGuests } from '../sync/role.ts';

export function addMember(name: string, guest = false): Player {
  const player = newPlayer(newId(), name, now(), undefined, guest || addsOnlyGuests());
  void commit(mergeAll({ player: withColours(appStore.getState().players, [player]) }));
  return player;
}

export function changeMembers(
  members: readonly Member[],
  change: Exclude<PlayerChange, { type: 'merged' | 'separated' }>,
  onSaved?: () => void,
): void {
  const player = members.flatMap((member) => changeMember(member, change, now()));
  void commit(mergeAll({ player }), onSaved);
}

/** Not yet committed, since it can take a tournament's match from its entrant. */
export function unmergeChanges(player: Player): Change[] {
  return mergeAll({ player: [unmergePlayer(player, now())] });
}
