import { sum } from 'es-toolkit';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Paged } from '../../components/Paged.tsx';
import { widthOf } from '../../domain/formats/sheets/import/parsed-sheet.ts';
import { PlannedRow } from '../../domain/formats/sheets/import/row.ts';
import { formatNumber } from '../../i18n/format.ts';
import { importText as t } from '../../i18n/sheets.ts';
import { FailedRowsButton } from './Done.tsx';
import { SheetTable } from './SheetTable.tsx';
import type { DraftProps } from './scope.ts';

type Filter = keyof typeof t.filters;

const PAGE_SIZE = 20;

function groupOf({ verdict }: PlannedRow): Filter {
  return verdict === 'add' || verdict === 'update'
    ? 'imported'
    : verdict === 'skip'
      ? 'skipped'
      : 'failed';
}

export function Preview({
  draft: {
    sheet: { table },
    plan,
    options,
  },
}: DraftProps): JSX.Element {
  const [picked, setPicked] = useState<Filter | null>(null);
  const judged = plan?.rows.length ? plan : undefined;
  const count = (filter: Filter): number =>
    filter === 'all' ? sum(Object.values(judged?.counts ?? {})) : (judged?.counts[filter] ?? 0);
  // What went wrong comes first, or it could be on page ninety.
  const wanted = picked ?? (count('all') > PAGE_SIZE ? 'failed' : 'all');
  const filter = count(wanted) > 0 ? wanted : 'all';
  const rows = useMemo(
    () =>
      judged?.rows.filter((row) => !row.lead && (filter === 'all' || groupOf(row) === filter)) ??
      table.rows.slice(0, PAGE_SIZE).map((row) => new PlannedRow(row, new Map())),
    [judged, table, filter],
  );
  const unscored = useMemo(
    () =>
      judged?.rows.filter((row) => row.isSound && row.result?.outcome.scores.length === 0).length ??
      0,
    [judged],
  );
  const used = Array.from(
    { length: widthOf(table) },
    (_, column) => !judged || Boolean(options?.columns[column]),
  );

  return (
    <section class="sheet-preview">
      <div>
        <h2 class="font-bold text-lg">{t.preview}</h2>
        {judged && (
          <div class="sheet-filters">
            {(Object.keys(t.filters) as Filter[]).map((name) => (
              <button
                key={name}
                type="button"
                aria-pressed={name === filter}
                disabled={count(name) === 0}
                onClick={() => setPicked(name)}
              >
                {t.filters[name]} <b>{formatNumber(count(name))}</b>
              </button>
            ))}
          </div>
        )}
      </div>
      {unscored > 0 && <p class="my-2 text-muted text-sm">{t.noScores(unscored)}</p>}
      {judged?.notes.dropsScores && <p class="my-2 text-muted text-sm">{t.dropsScores}</p>}
      <Paged label={t.preview} items={rows} size={PAGE_SIZE} selection={filter}>
        {(page) => (
          <SheetTable
            {...{ table, used }}
            rows={page.flatMap((row) => [row, ...row.parts])}
            judged={Boolean(judged)}
          />
        )}
      </Paged>
      {judged && <FailedRowsButton plan={judged} />}
    </section>
  );
}
