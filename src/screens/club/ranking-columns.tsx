import type { TableColumn } from '../../components/DataTable.tsx';
import type { Person } from '../../domain/club/club.ts';
import type { RankingRow } from '../../domain/club/rankings.ts';
import type { GameClub } from '../../games/game-club.ts';
import { clubText } from '../../i18n/club.ts';
import { formatPercent, formatRating } from '../../i18n/figures.ts';
import { Change } from './Change.tsx';
import { MemberLink } from './MemberLink.tsx';

const t = clubText.columns;

/** The figures other than Elo that a table can be ranked by. Unrated games count in them. */
export function seasonColumns({ columns }: GameClub): GameClub['columns'] {
  const hasWins = columns.some(({ label }) => label === t.wins);
  return hasWins ? columns : [{ label: t.wins, value: ({ wins }) => wins }, ...columns];
}

export function rankingColumns(game: string, part: GameClub): TableColumn<RankingRow<Person>>[] {
  return [
    {
      label: t.rank,
      kind: 'place',
      cell: (row) => row.rank ?? '–',
      sortBy: (row) => row.rank ?? Number.MAX_SAFE_INTEGER,
    },
    {
      label: t.name,
      kind: 'name',
      cell: ({ member }) => <MemberLink member={member} game={game} />,
      sortBy: ({ member }) => member.name,
    },
    {
      label: t.elo,
      kind: 'strong',
      cell: (row) => formatRating(row.rating),
      sortBy: (row) => row.rating,
    },
    { label: t.winRate, cell: (row) => formatPercent(row.winRate), sortBy: (row) => row.winRate },
    { label: t.games, cell: (row) => row.games, sortBy: (row) => row.games },
    ...seasonColumns(part).map(({ label, value }) => ({ label, cell: value, sortBy: value })),
    {
      label: t.trend,
      kind: 'extra',
      cell: (row) => <Change by={row.trend} />,
      sortBy: (row) => row.trend,
    },
  ];
}
