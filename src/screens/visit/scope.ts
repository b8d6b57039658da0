import { useLocation } from 'preact-iso';
import type { People, Person } from '../../domain/club/club.ts';
import type { ClubInfo } from '../../domain/core/club-api.ts';
import type { GameClub } from '../../games/game-club.ts';
import { GAMES } from '../../games/registry.ts';
import { useChosenSeason } from '../seasons/chosen-season.ts';

export interface VisitProps {
  club: ClubInfo;
  /** Every game's part, by id. */
  parts: ReadonlyMap<string, GameClub>;
}

export function peopleOf(people: readonly Person[]): People {
  return { memberOf: new Map(people.map((person) => [person.id, person])) };
}

/** The address's game and the chosen season, as a query for the API. Without a game the server chooses. */
export function useGameQuery(): string {
  const { game = '' } = useLocation().query;
  const season = useChosenSeason();
  const parts = [Object.hasOwn(GAMES, game) && `game=${game}`, season && `season=${season}`].filter(
    Boolean,
  );
  return parts.length > 0 ? `?${parts.join('&')}` : '';
}

/** For the picker: the games that the club plays, and the one that is shown. */
export function playedIn(
  { parts }: VisitProps,
  { game, games }: { game: string; games: readonly string[] },
): { game: string; parts: VisitProps['parts'] } {
  return { game, parts: new Map([...parts].filter(([id]) => id === game || games.includes(id))) };
}
