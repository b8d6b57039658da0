import type { Club, Member } from '../club/club.ts';

/** Undefined for a guest and for somebody who was deleted. One who has since left keeps their place. */
export function scorerOf({ memberOf }: Club, player: string): Member | undefined {
  const member = memberOf.get(player);
  return member && !member.isGuest && member.status !== 'deleted' ? member : undefined;
}
