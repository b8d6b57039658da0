import type { JSX } from 'preact';
import { DataTable, type TableColumn } from '../../components/DataTable.tsx';
import { Icon } from '../../components/Icon.tsx';
import { Invitation } from '../../components/lawn/Invitation.tsx';
import { LawnCard } from '../../components/lawn/LawnCard.tsx';
import { Podium } from '../../components/lawn/Podium.tsx';
import { Notice } from '../../components/Notice.tsx';
import {
  listedSeason,
  phaseOf,
  type SeasonRow,
  type SeasonTable,
} from '../../domain/seasons/table.ts';
import { clubText } from '../../i18n/club.ts';
import { seasonText as t } from '../../i18n/seasons.ts';
import { now } from '../../store/clock-and-ids.ts';
import { MemberLink, personFor } from '../club/MemberLink.tsx';
import { formatPoints, namesText, pointsText, scoringText } from './words.ts';

const PAGE_SIZE = 50;

export interface TableProps {
  table: SeasonTable;
}

function Places({ row }: { row: SeasonRow }): JSX.Element {
  const places = row.results.map(({ place, counts }) => (counts ? place : `(${place})`));
  return <span class="block min-w-16 whitespace-normal">{places.join(' ')}</span>;
}

function columnsOf({ game, scoring, rows }: SeasonTable): TableColumn<SeasonRow>[] {
  const words = { ...clubText.columns, ...t.columns };
  const draws: TableColumn<SeasonRow> = { label: words.draws, cell: ({ drawn }) => drawn };
  const figures: TableColumn<SeasonRow>[] =
    scoring.source === 'events'
      ? [
          { label: words.events, cell: ({ played }) => played },
          { label: words.places, cell: (row) => <Places row={row} /> },
        ]
      : [
          { label: words.games, cell: ({ played }) => played },
          { label: words.wins, cell: ({ won }) => won },
          ...(rows.some(({ drawn }) => drawn > 0) ? [draws] : []),
          { label: words.losses, cell: ({ played, won, drawn }) => played - won - drawn },
        ];
  return [
    { label: words.rank, kind: 'place', cell: ({ rank }) => rank },
    {
      label: words.name,
      kind: 'name',
      cell: ({ member }) => <MemberLink member={member} game={game} />,
    },
    { label: words.points, kind: 'strong', cell: ({ points }) => formatPoints(points) },
    ...figures,
  ];
}

/** Every row, unless it is given a `pageSize`. */
export function SeasonRows({ table, pageSize }: TableProps & { pageSize?: number }): JSX.Element {
  return (
    <DataTable
      label={t.table}
      columns={columnsOf(table)}
      rows={table.rows}
      rowKey={({ member }) => member.id}
      pageSize={pageSize}
    />
  );
}

function Leaders({ table }: TableProps): JSX.Element {
  const { leaders } = listedSeason(table);
  const steps = table.rows.slice(0, 3).map(({ rank, member, points }) => {
    const person = personFor(member);
    return { place: rank, people: [person], names: [person.name], figure: pointsText(points) };
  });
  return (
    <LawnCard grass="deep" class="flex flex-col gap-2 rounded-3xl p-3">
      {phaseOf(table, now()) === 'over' && (
        <h2 class="text-center font-bold leading-tight">
          <span class="flex items-center justify-center gap-1.5 text-accent text-lg">
            <Icon name="trophy" />
            {t.champions(leaders.length)}
          </span>{' '}
          <span data-testid="champion" class="font-extrabold text-2xl">
            {namesText(leaders)}
          </span>
        </h2>
      )}
      <Podium steps={steps} />
    </LawnCard>
  );
}

/** A season's podium and table, with how its points are given. */
export function SeasonStandings({ table }: TableProps): JSX.Element {
  const scoring = <p class="text-muted text-sm">{scoringText(table.scoring)}</p>;
  if (table.rows.length === 0) {
    return (
      <>
        <Invitation title={t.noRows} help={t.noRowsHelp[table.scoring.source]} />
        {scoring}
      </>
    );
  }
  return (
    <>
      {phaseOf(table, now()) === 'waiting' && <Notice text={t.waitingHelp} />}
      <div class="grid grid-cols-1 items-start gap-3 lg:grid-cols-[22rem_minmax(0,1fr)] lg:gap-x-5">
        <Leaders table={table} />
        <div class="flex min-w-0 flex-col gap-3">
          <SeasonRows table={table} pageSize={PAGE_SIZE} />
          {scoring}
        </div>
      </div>
    </>
  );
}
