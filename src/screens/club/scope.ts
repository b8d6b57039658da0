import type { Member } from '../../domain/club/club.ts';
import type { Ladder } from '../../domain/club/ladder.ts';
import type { ClubWithTournaments } from '../../domain/tournaments/in-club.ts';
import type { GameClub } from '../../games/game-club.ts';
import { GAMES } from '../../games/registry.ts';

/** The club, seen through one of its games. */
export interface ClubScope {
  club: ClubWithTournaments;
  game: string;
  part: GameClub;
  ladder: Ladder;
  /** Every game's part, by id. */
  parts: ReadonlyMap<string, GameClub>;
}

export interface ScopeProps {
  scope: ClubScope;
}

export interface MemberProps extends ScopeProps {
  member: Member;
}

export async function loadParts(): Promise<Map<string, GameClub>> {
  const loading = Object.entries(GAMES).map(
    async ([id, game]) => [id, (await game.club()).club as GameClub] as const,
  );
  return new Map(await Promise.all(loading));
}

/** A route under `/club` that stays with the game. */
export function clubRoute(game: string, ...path: string[]): string {
  return `${['/club', ...path].join('/')}?game=${game}`;
}
