import type { JSX } from 'preact';
import { ChartTable } from '../../../components/charts/ChartTable.tsx';
import { LineChart } from '../../../components/charts/LineChart.tsx';
import { DataTable, type TableColumn } from '../../../components/DataTable.tsx';
import { Panel } from '../../../components/Panel.tsx';
import type { Appearance } from '../../../domain/club/career.ts';
import { careerOf } from '../../../domain/club/ladder.ts';
import { clubText, profileText as t } from '../../../i18n/club.ts';
import { formatRating, formatShortDate } from '../../../i18n/figures.ts';
import { Change } from '../Change.tsx';
import { personFor } from '../MemberLink.tsx';
import type { MemberProps } from '../scope.ts';

const dateOf = (appearance?: Appearance): string =>
  formatShortDate(appearance?.match.playedAt ?? 0);

const COLUMNS: TableColumn<Appearance>[] = [
  { label: clubText.columns.date, kind: 'name', cell: dateOf },
  { label: clubText.columns.change, cell: ({ change }) => <Change by={change} /> },
  { label: clubText.columns.elo, kind: 'strong', cell: ({ rating }) => formatRating(rating) },
];

export function RatingHistory({ scope, member }: MemberProps): JSX.Element {
  const career = careerOf(scope.ladder, member);
  const { start, rating } = career;
  const appearances = career.appearances.filter(({ rated }) => rated);
  return (
    <Panel title={t.rating}>
      <LineChart
        label={t.chart(
          formatRating(start),
          formatRating(rating),
          clubText.games(appearances.length),
        )}
        values={[start, ...appearances.map((appearance) => appearance.rating)]}
        look={personFor(member)}
        from={dateOf(appearances[0])}
        to={dateOf(appearances.at(-1))}
      />
      <ChartTable>
        <DataTable
          label={t.history}
          columns={COLUMNS}
          rows={appearances.toReversed()}
          rowKey={({ match }) => match.id}
          pageSize={10}
        />
      </ChartTable>
    </Panel>
  );
}
