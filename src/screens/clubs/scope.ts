import { type AvatarPerson, avatarFor } from '../../components/Avatar.tsx';
import type { Club } from '../../domain/club/club.ts';
import type { ListedMember } from '../../domain/core/club-api.ts';
import { labelOf } from '../../domain/core/names.ts';
import type { People } from '../../store/clubs/people.ts';

/** What the server says of the members, and what this device has of their players. */
export interface MembersScope extends People {
  own: ListedMember;
  records: Club;
}

export interface ScopeProps {
  scope: MembersScope;
}

/** A player who has not reached this device yet goes by their account's name. */
export function faceOf({ records, members }: MembersScope, player: string): AvatarPerson {
  const person = records.memberOf.get(player);
  const name = person ? labelOf(person) : members.find((one) => one.player === player)?.name;
  return avatarFor(name ?? '?', person?.records[0]);
}
