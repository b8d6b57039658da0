import type { JSX } from 'preact';
import { DataTable, type Sort } from '../../components/DataTable.tsx';
import type { Person } from '../../domain/club/club.ts';
import type { RankingRow } from '../../domain/club/rankings.ts';
import type { SeasonColumn } from '../../games/game-club.ts';
import { clubText, rankingsText as t } from '../../i18n/club.ts';
import { formatRating } from '../../i18n/figures.ts';
import { punctuation } from '../../i18n/play.ts';
import { NobodyFound } from './Empty.tsx';
import { RankingPodium } from './RankingPodium.tsx';
import { rankingColumns } from './ranking-columns.tsx';
import type { ClubScope } from './scope.ts';

const PAGE_SIZE = 50;

/** Best first. */
export function orderBy(column: string): Sort {
  return { column, descending: column !== clubText.columns.rank };
}

interface RankingTableProps {
  scope: Pick<ClubScope, 'game' | 'part'>;
  rows: readonly RankingRow<Person>[];
  /** What they are ranked by, if not Elo. */
  season?: SeasonColumn;
  /** Those who were found need not be the best, so they get no podium. */
  isSearch: boolean;
  selection: string;
  sort: Sort;
  onSort: (sort: Sort) => void;
  note?: string | false;
}

export function RankingTable(props: RankingTableProps): JSX.Element {
  const { scope, rows, season, isSearch, note, ...order } = props;
  if (rows.length === 0) return <NobodyFound />;
  return (
    <div class="grid grid-cols-1 items-start gap-3 lg:has-data-[testid=podium]:grid-cols-[22rem_minmax(0,1fr)] lg:gap-x-5">
      {!isSearch && (
        <RankingPodium
          rows={rows}
          figure={(row) =>
            season
              ? punctuation.labelled(season.label, season.value(row))
              : formatRating(row.rating)
          }
        />
      )}
      <DataTable
        label={clubText.sections.rankings}
        columns={rankingColumns(scope.game, scope.part)}
        rows={rows}
        rowKey={({ member }) => member.id}
        pageSize={PAGE_SIZE}
        {...order}
      />
      <p class="-col-start-2 text-muted text-sm">
        {t.rankedBy(season?.label ?? clubText.columns.elo)} {note}{' '}
        {rows.some(({ rank }) => rank === null) && t.unranked}
      </p>
    </div>
  );
}
