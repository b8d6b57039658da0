import type { Seconds } from '../core/record.ts';
import type { Appearance, Totals } from './career.ts';
import type { Club, Member } from './club.ts';
import { careerOf, type Ladder, totalUp } from './ladder.ts';

export interface Partnership extends Totals {
  member: Member;
  partner: Member;
  lastPlayedAt: Seconds;
}

export interface Rivalry {
  opponent: Member;
  games: number;
  /** Games in which the member was placed above the opponent, level with them, and below. */
  ahead: number;
  level: number;
  behind: number;
}

/** A member's games, grouped by the others in them: those on the same side, or on another. */
function gamesWith(
  club: Club,
  ladder: Ladder,
  member: Member,
  together: boolean,
): [Member, (Appearance & { otherSide: number })[]][] {
  const games = new Map<Member, (Appearance & { otherSide: number })[]>();
  for (const appearance of careerOf(ladder, member).appearances) {
    appearance.match.sides.forEach((ids, otherSide) => {
      if ((otherSide === appearance.side) !== together) return;
      for (const id of ids) {
        const other = club.memberOf.get(id);
        if (!other || other === member) continue;
        const shared = games.get(other) ?? [];
        shared.push({ ...appearance, otherSide });
        games.set(other, shared);
      }
    });
  }
  return [...games].sort(([, a], [, b]) => b.length - a.length);
}

/** Most games first. */
export function partnersOf(club: Club, ladder: Ladder, member: Member): Partnership[] {
  return gamesWith(club, ladder, member, true).map(([partner, games]) => ({
    member,
    partner,
    lastPlayedAt: games.at(-1)?.match.playedAt ?? 0,
    ...totalUp(games),
  }));
}

/** Most games first. */
export function rivalsOf(club: Club, ladder: Ladder, member: Member): Rivalry[] {
  return gamesWith(club, ladder, member, false).map(([opponent, games]) => {
    const leads = games.map(
      ({ match: { places }, side, otherSide }) => (places[otherSide] ?? 0) - (places[side] ?? 0),
    );
    const ahead = leads.filter((lead) => lead > 0).length;
    const behind = leads.filter((lead) => lead < 0).length;
    return { opponent, games: games.length, ahead, level: games.length - ahead - behind, behind };
  });
}

/** Every pair once, most games first, without guests and the players who have been deleted. */
export function partnerships(club: Club, ladder: Ladder): Partnership[] {
  const isListed = ({ status, isGuest }: Member): boolean => status !== 'deleted' && !isGuest;
  return club.members
    .flatMap((member) => partnersOf(club, ladder, member))
    .filter(({ member, partner }) => member.id < partner.id)
    .filter(({ member, partner }) => isListed(member) && isListed(partner))
    .sort((a, b) => b.games - a.games || b.wins - a.wins);
}
