import { useLocation } from 'preact-iso';
import type { People, Person } from '../../domain/club/club.ts';
import type { ClubInfo } from '../../domain/core/club-api.ts';
import type { GameClub } from '../../games/game-club.ts';
import { GAMES } from '../../games/registry.ts';

export interface VisitProps {
  club: ClubInfo;
  /** Every game's part, by id. */
  parts: ReadonlyMap<string, GameClub>;
}

export function peopleOf(people: readonly Person[]): People {
  return { memberOf: new Map(people.map((person) => [person.id, person])) };
}

/** The address's game as a query for the API. Without one the server chooses. */
export function useGameQuery(): string {
  const { game = '' } = useLocation().query;
  return Object.hasOwn(GAMES, game) ? `?game=${game}` : '';
}

/** For the picker: the games that the club plays, and the one that is shown. */
export function playedIn(
  { parts }: VisitProps,
  { game, games }: { game: string; games: readonly string[] },
): { game: string; parts: VisitProps['parts'] } {
  return { game, parts: new Map([...parts].filter(([id]) => id === game || games.includes(id))) };
}
