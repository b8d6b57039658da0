// Rankings and profiles as a visitor gets them. Each field is named, so that no new one gets out.
import type { Totals } from '../../domain/club/career.ts';
import type { Club, Member } from '../../domain/club/club.ts';
import { careerOf, type Ladder } from '../../domain/club/ladder.ts';
import { partnersOf } from '../../domain/club/partners-and-rivals.ts';
import { headlineOf, memberSince } from '../../domain/club/profile.ts';
import {
  type PartnerFigures,
  PUBLIC_GAMES,
  type PublicRankings,
  type SeasonName,
} from '../../domain/club/public.ts';
import { rankings } from '../../domain/club/rankings.ts';
import { isFinished } from '../../domain/club/summary.ts';
import { seasonsOf, tableIn } from '../../domain/seasons/seasons.ts';
import { type ProfileWithSeasons, placesOf } from '../../domain/seasons/table.ts';
import type { ClubWithTournaments } from '../../domain/tournaments/in-club.ts';
import { GAME_IDS } from '../rules.ts';
import { Mentions, publicPerson, visibleMember } from './people.ts';
import type { SeasonLadder } from './snapshot.ts';

/** As the screens round it: a gain and its matching loss read alike. */
const rounded = (change: number): number => Math.sign(change) * Math.round(Math.abs(change));

function totalsIn({ games, wins, winRate, points, change }: Totals): Totals {
  return { games, wins, winRate, points, change: rounded(change) };
}

function gamesOf({ matches }: Club): string[] {
  return GAME_IDS.filter((id) => matches.some((match) => match.game === id && isFinished(match)));
}

function seasonNames(club: Club, game: string): SeasonName[] {
  return seasonsOf(club, game).map(({ id, name }) => ({ id, name }));
}

export function publicRankings(club: Club, { ladder, season }: SeasonLadder): PublicRankings {
  return {
    game: ladder.game,
    games: gamesOf(club),
    seasons: seasonNames(club, ladder.game),
    season,
    rows: rankings(club, ladder).map((row) => ({
      rank: row.rank,
      ...publicPerson(row.member),
      rating: Math.round(row.rating),
      trend: rounded(row.trend),
      ...totalsIn(row),
    })),
  };
}

function shownPartners(
  club: Club,
  ladder: Ladder,
  member: Member,
  consenting: readonly string[],
): PartnerFigures[] {
  const shown = new Set(consenting.map((player) => visibleMember(club, player)));
  if (!club.settings.partnerships || !shown.has(member)) return [];
  return partnersOf(club, ladder, member)
    .filter(({ partner }) => shown.has(partner))
    .map((row) => ({
      partner: publicPerson(row.partner),
      lastPlayedAt: row.lastPlayedAt,
      ...totalsIn(row),
    }));
}

/** `consenting` are the players of the members who show their partnerships. */
export function publicProfile(
  club: ClubWithTournaments,
  { ladder, season }: SeasonLadder,
  member: Member,
  consenting: readonly string[],
): ProfileWithSeasons {
  const mentions = new Mentions(club);
  const headline = headlineOf(club, ladder, member);
  const { rank, ranked, ratedGames, rating, trend } = headline;
  const recent = careerOf(ladder, member)
    .appearances.slice(-PUBLIC_GAMES)
    .reverse()
    .map(({ match: { standing, playedAt, sides, places, scores }, rated, change }) => ({
      standing,
      playedAt,
      sides: sides.map((players) => mentions.idsOf(players)),
      places,
      scores,
      change: rated ? rounded(change) : null,
    }));
  return {
    game: ladder.game,
    games: gamesOf(club),
    seasons: seasonNames(club, ladder.game),
    season,
    places: placesOf(
      seasonsOf(club, ladder.game).map((one) => tableIn(club, one)),
      member.id,
    ),
    player: publicPerson(member),
    since: memberSince(club, member),
    headline: {
      rank,
      ranked,
      ratedGames,
      rating: Math.round(rating),
      trend: rounded(trend),
      ...totalsIn(headline),
    },
    recent,
    partners: shownPartners(club, ladder, member, consenting),
    people: mentions.people(),
  };
}
