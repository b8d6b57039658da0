import type { Club, Member, Person } from '../../domain/club/club.ts';
import { HIDDEN_PLAYER } from '../../domain/club/public.ts';

/** Without their photo, which stays among the members. */
export function publicPerson({ id, name, namesake, status, look }: Person): Person {
  return { id, name, namesake, status, look: { hue: look.hue, emoji: look.emoji } };
}

/** Undefined for somebody who was deleted, as for an id that nobody has. */
export function visibleMember({ memberOf }: Club, player: string): Member | undefined {
  const member = memberOf.get(player);
  return member?.status === 'deleted' ? undefined : member;
}

/** A guest is named in the games that they played, but has no page. */
export function profiledMember(club: Club, player: string): Member | undefined {
  const member = visibleMember(club, player);
  return member?.isGuest ? undefined : member;
}

/** The people that one answer names. */
export class Mentions {
  readonly #members = new Set<Member>();

  constructor(readonly club: Club) {}

  /** The ids under which a visitor sees these players. */
  idsOf(players: readonly string[]): string[] {
    return players.map((player) => {
      const member = visibleMember(this.club, player);
      if (member) this.#members.add(member);
      return member?.id ?? HIDDEN_PLAYER;
    });
  }

  people(): Person[] {
    return [...this.#members].map(publicPerson);
  }
}
