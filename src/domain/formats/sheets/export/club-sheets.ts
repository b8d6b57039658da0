import { countBy } from 'es-toolkit';
import { ratingDistribution } from '../../../club/analytics.ts';
import { careerOf } from '../../../club/ladder.ts';
import { listedStatus } from '../../../club/listed-status.ts';
import { partnerships } from '../../../club/partners-and-rivals.ts';
import { earnedRatings, rankings } from '../../../club/rankings.ts';
import { searchKey } from '../../../club/search.ts';
import { exists } from '../../../club/summary.ts';
import { compareText } from '../../../core/content.ts';
import { CLUB_K, CLUB_START, ID, makeIds, seedField } from '../fields.ts';
import { PLAYER_STATUS_WORDS } from '../words.ts';
import {
  dateOf,
  type ExportScope,
  type ExportSheet,
  isWanted,
  personId,
  toTenths,
} from './scope.ts';

/** With all that ratings are worked out from, besides the matches. */
export function playersSheet(scope: ExportScope): ExportSheet {
  const { club, games, ladderOf } = scope;
  const played = new Set<string>();
  for (const { sides } of club.matches.filter(exists)) {
    for (const ids of sides) for (const id of ids) played.add(personId(scope, id));
  }
  // A deleted player's starting rating still counts for those who played them.
  const members = club.members
    .filter((member) => isWanted(scope, member))
    .filter(({ id, status }) => status !== 'deleted' || played.has(id))
    .map((member) => ({ member, key: searchKey(member.name) }))
    .sort((a, b) => compareText(a.key, b.key));
  const perGame = games.flatMap(({ title }) => [
    seedField(title),
    `${title} Elo`,
    `${title} games`,
  ]);
  return [
    ['Name', 'Status', 'Member since', ...perGame, CLUB_K, CLUB_START, ID],
    ...members.map(({ member }) => [
      member.name,
      PLAYER_STATUS_WORDS.write(listedStatus(member)),
      dateOf(scope, member.createdAt),
      ...games.flatMap(({ id }) => {
        const { start, rating, totals } = careerOf(ladderOf(id), member);
        return [start, member.isGuest ? null : toTenths(rating), totals.games];
      }),
      club.settings.k,
      club.settings.start,
      makeIds([member.id]),
    ]),
  ];
}

const RANKING = ['Game', 'Rank', 'Name', 'Elo', 'Win rate %', 'Games', 'Wins', 'Points'];

/** With what the ratings began from, so that the matches can be imported beside them. */
export function rankingsSheet(scope: ExportScope): ExportSheet {
  return [
    [...RANKING, 'Rated games', 'Starting rating', CLUB_K, CLUB_START, ID],
    ...scope.games.flatMap(({ id, title }) =>
      rankings(scope.club, scope.ladderOf(id))
        .filter(({ member }) => isWanted(scope, member))
        .map(({ rank, member, rating, winRate, games, wins, points }) => [
          title,
          rank,
          member.name,
          toTenths(rating),
          toTenths(winRate * 100),
          games,
          wins,
          points,
          careerOf(scope.ladderOf(id), member).ratedGames,
          careerOf(scope.ladderOf(id), member).start,
          scope.club.settings.k,
          scope.club.settings.start,
          makeIds([member.id]),
        ]),
    ),
  ];
}

export function partnershipsSheet(scope: ExportScope): ExportSheet {
  return [
    ['Game', 'Player', 'Partner', 'Games', 'Wins', 'Win rate %', 'Elo change', 'Last played'],
    ...scope.games.flatMap(({ id, title }) =>
      partnerships(scope.club, scope.ladderOf(id))
        .filter(({ member, partner }) => isWanted(scope, member) || isWanted(scope, partner))
        .map(({ member, partner, games, wins, winRate, change, lastPlayedAt }) => [
          title,
          member.name,
          partner.name,
          games,
          wins,
          toTenths(winRate * 100),
          toTenths(change),
          dateOf(scope, lastPlayedAt),
        ]),
    ),
  ];
}

function distributionSheet({ club, games, ladderOf }: ExportScope): ExportSheet {
  return [
    ['Game', 'Elo from', 'Elo to', 'Players'],
    ...games.flatMap(({ id, title }) =>
      ratingDistribution(earnedRatings(club, ladderOf(id))).map(({ from, to, players }) => [
        title,
        from,
        to,
        players,
      ]),
    ),
  ];
}

function activitySheet(scope: ExportScope): ExportSheet {
  return [
    ['Game', 'Date', 'Games'],
    ...scope.games.flatMap(({ id, title }) => {
      const byDate = countBy(scope.ladderOf(id).matches, ({ playedAt }) => dateOf(scope, playedAt));
      return Object.entries(byDate).map(([date, games]) => [title, date, games]);
    }),
  ];
}

/** The tables of the printed report, one under another. */
export function reportSheet(scope: ExportScope, today: string): ExportSheet {
  const { name, partnerships: tracked } = scope.club.settings;
  const tables: [string, ExportSheet][] = [
    ['Rankings', rankingsSheet(scope).map((row) => row.slice(0, RANKING.length))],
    ['Rating distribution', distributionSheet(scope)],
    ['Games by day', activitySheet(scope)],
    ['Partnerships', tracked ? partnershipsSheet(scope) : []],
  ];
  const filled = tables.filter(([, rows]) => rows.length > 1);
  return [
    ['Club report', name, today],
    ...filled.flatMap(([title, rows]) => [[], [title], ...rows]),
  ];
}
