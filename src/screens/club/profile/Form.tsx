import type { JSX } from 'preact';
import { ChartTable } from '../../../components/charts/ChartTable.tsx';
import { LineChart } from '../../../components/charts/LineChart.tsx';
import { DataTable, type TableColumn } from '../../../components/DataTable.tsx';
import { Panel } from '../../../components/Panel.tsx';
import type { Look } from '../../../domain/core/look.ts';
import type { Form } from '../../../games/game-figures.ts';
import { formatAverage, formatShortDate } from '../../../i18n/figures.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { progressText as t } from '../../../i18n/progress.ts';

type Point = Form['points'][number];

const dateOf = (point?: Point): string => formatShortDate(point?.playedAt ?? 0);

export function FormPanel({ form, look }: { form: Form; look: Look }): JSX.Element {
  const { title, label, sampleLabel, points, summary } = form;
  const columns: TableColumn<Point>[] = [
    { label: t.upTo, kind: 'name', cell: dateOf },
    { label: sampleLabel, cell: ({ sample }) => formatNumber(sample) },
    { label, kind: 'strong', cell: ({ value }) => formatAverage(value) },
  ];
  return (
    <Panel title={title}>
      <p class="text-muted">{summary}</p>
      {points.length > 0 && (
        <>
          <LineChart
            label={label}
            values={points.map(({ value }) => value)}
            look={look}
            from={dateOf(points[0])}
            to={dateOf(points.at(-1))}
          />
          <ChartTable>
            <DataTable
              label={title}
              columns={columns}
              rows={points.toReversed()}
              rowKey={(point) => points.indexOf(point)}
            />
          </ChartTable>
        </>
      )}
    </Panel>
  );
}
