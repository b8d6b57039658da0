// Seasons as a visitor gets them. Each field is named, so that no new one gets out.
import { pick } from 'es-toolkit';
import type { Season } from '../../domain/club/season.ts';
import { seasonsOf, tableIn } from '../../domain/seasons/seasons.ts';
import { type ListedSeason, listedSeason, type SeasonTable } from '../../domain/seasons/table.ts';
import type { ClubWithTournaments } from '../../domain/tournaments/in-club.ts';
import { publicPerson } from './people.ts';

export function publicSeason(club: ClubWithTournaments, season: Season): SeasonTable {
  const table = tableIn(club, season);
  return {
    ...pick(table, ['id', 'name', 'game', 'from', 'to', 'period', 'hasOpenEvent', 'scoring']),
    rows: table.rows.map((row) => ({
      member: publicPerson(row.member),
      ...pick(row, ['rank', 'points', 'played', 'won', 'drawn', 'results']),
    })),
    events: table.events.map((event) =>
      pick(event, ['id', 'name', 'date', 'isAwaited', 'isLeftOut']),
    ),
  };
}

export function publicSeasons(club: ClubWithTournaments): { seasons: ListedSeason[] } {
  return { seasons: seasonsOf(club).map((season) => listedSeason(publicSeason(club, season))) };
}
