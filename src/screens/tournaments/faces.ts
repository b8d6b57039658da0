import type { AvatarPerson } from '../../components/Avatar.tsx';
import type { People } from '../../domain/club/club.ts';
import type { Fixture } from '../../domain/tournaments/fixture.ts';
import type { Lineup } from '../../domain/tournaments/tournament.ts';
import { facesOf } from '../club/MemberLink.tsx';

export function entrantFaces(club: People, { name, players }: Lineup): AvatarPerson[] {
  return facesOf(club, players, name);
}

/** An empty seat until it is known who comes. */
export function sideFaces(club: People, { sides }: Fixture, side: number): (AvatarPerson | null)[] {
  const entrants = sides[side]?.entrants;
  return entrants?.length ? entrants.flatMap((entrant) => entrantFaces(club, entrant)) : [null];
}
