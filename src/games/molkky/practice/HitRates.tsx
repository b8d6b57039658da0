import { uniq } from 'es-toolkit';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LinkButton } from '../../../components/Button.tsx';
import { DataTable, type TableColumn } from '../../../components/DataTable.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { EmptyState, Section } from '../../../components/Page.tsx';
import { Select } from '../../../components/Select.tsx';
import { formatPercent } from '../../../i18n/figures.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { practiceText as t } from '../../../i18n/practice.ts';
import {
  ENOUGH_THROWS,
  type HitRate,
  ratesByDistance,
  ratesByNeed,
  ratesByPin,
} from '../rules/practice/rates.ts';
import type { Run } from '../rules/practice/run.ts';

function Share({ share }: HitRate): JSX.Element {
  if (share === null) return <span class="font-normal text-muted text-sm">{t.tooFewThrows}</span>;
  return (
    <span class="practice-rate">
      <b>{formatPercent(share)}</b>
      <span class="practice-bar">
        <i style={{ width: `${100 * share}%` }} />
      </span>
    </span>
  );
}

interface RateTableProps {
  title: string;
  rates: readonly HitRate[];
  first: TableColumn<HitRate>;
  last?: TableColumn<HitRate>;
  /** Above the table. */
  children?: JSX.Element | false;
}

function RateTable({ title, rates, first, last, children }: RateTableProps): JSX.Element | null {
  if (rates.length === 0) return null;
  const columns: TableColumn<HitRate>[] = [
    { ...first, kind: 'strong' },
    { label: t.columns.rate, kind: 'name', cell: (rate) => <Share {...rate} /> },
    { label: t.columns.throws, cell: ({ throws }) => formatNumber(throws) },
    ...(last ? [last] : []),
  ];
  return (
    <Section title={title}>
      {children}
      <DataTable label={title} columns={columns} rows={rates} rowKey={({ at }) => at} />
    </Section>
  );
}

function FinishLink({ at }: HitRate): JSX.Element {
  return (
    <LinkButton to={`/practice?drill=finishing&need=${at}`} tone="quiet" size="bare">
      <Icon name="play" />
      <span class="sr-only">{t.practiseFinish(at)}</span>
    </LinkButton>
  );
}

export function HitRates({ runs }: { runs: readonly Run[] }): JSX.Element {
  const [picked, setPicked] = useState(0);
  const [byPin, byNeed] = [ratesByPin(runs), ratesByNeed(runs)];
  if (byPin.length + byNeed.length === 0)
    return <EmptyState icon="chart" title={t.noRates} help={t.noRatesHelp} />;
  const pins = uniq(runs.flatMap(({ drill }) => (drill.type === 'pin' ? drill.pin : [])));
  const pin = pins.includes(picked) ? picked : null;
  const options = pins.sort((a, b) => a - b).map((one) => [one, t.pin(one)] as const);
  return (
    <div class="practice-rates flex min-w-0 flex-col gap-4">
      <RateTable
        title={t.byPin}
        rates={byPin}
        first={{ label: t.columns.pin, cell: ({ at }) => at }}
      />
      <RateTable
        title={t.byDistance}
        rates={ratesByDistance(runs, pin)}
        first={{ label: t.columns.distance, cell: ({ at }) => t.metres(at) }}
      >
        {pins.length > 1 && (
          <Select
            label={t.columns.pin}
            options={[[0, t.allPins], ...options]}
            value={pin ?? 0}
            onPick={setPicked}
          />
        )}
      </RateTable>
      <RateTable
        title={t.byNeed}
        rates={byNeed}
        first={{ label: t.columns.need, cell: ({ at }) => at }}
        last={{ label: t.start, kind: 'control', cell: (rate) => <FinishLink {...rate} /> }}
      />
      <p class="text-muted text-sm">{t.enoughThrows(ENOUGH_THROWS)}</p>
    </div>
  );
}
