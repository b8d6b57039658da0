import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Paged } from '../../components/Paged.tsx';
import { Pill } from '../../components/Pill.tsx';
import { type ParsedSheet, widthOf } from '../../domain/formats/sheets/import/parsed-sheet.ts';
import { PlannedRow } from '../../domain/formats/sheets/import/row.ts';
import { formatNumber } from '../../i18n/format.ts';
import { problemText, importText as t } from '../../i18n/sheets.ts';
import { FailedRowsButton } from './Done.tsx';
import type { DraftProps } from './scope.ts';
import { columnLetter, describeProblem, headerOf } from './words.ts';

type Filter = keyof typeof t.filters;

const PAGE_SIZE = 20;
/** Of a cell. A tournament's log runs to thousands. */
const MOST_SHOWN = 120;

function groupOf({ verdict }: PlannedRow): Filter {
  return verdict === 'add' || verdict === 'update'
    ? 'imported'
    : verdict === 'skip'
      ? 'skipped'
      : 'failed';
}

function Outcome({ row: { skipped, verdict } }: { row: PlannedRow }): JSX.Element {
  if (skipped) return <Pill tone="muted">{problemText.skips[skipped]}</Pill>;
  return <Pill tone={verdict === 'fail' ? 'danger' : 'accent'}>{t.verdicts[verdict]}</Pill>;
}

interface RowProps {
  table: ParsedSheet;
  row: PlannedRow;
  /** For each column, whether it is read. */
  used: readonly boolean[];
  judged: boolean;
}

function PreviewRow({ table, row, used, judged }: RowProps): JSX.Element {
  const { line, cells } = row.source;
  const problems = row.skipped ? [] : row.problems;
  return (
    <tbody>
      <tr>
        <th scope="row">{line}</th>
        {judged && (
          <td>
            <Outcome row={row} />
          </td>
        )}
        {used.map((isUsed, column) => {
          const [raw, reading] = [cells[column]?.trim() ?? '', row.readings[column]];
          return (
            <td
              key={column}
              data-unused={!isUsed}
              data-bad={problems.some((problem) => problem.column === column)}
            >
              <bdi>{raw.slice(0, MOST_SHOWN)}</bdi>
              {reading && reading !== raw && (
                <b>
                  {' '}
                  → <bdi>{reading.slice(0, MOST_SHOWN)}</bdi>
                </b>
              )}
            </td>
          );
        })}
      </tr>
      {problems.length > 0 && (
        <tr class="sheet-problems">
          <td colSpan={used.length + 2}>
            {problems.map((problem, index) => (
              <p key={index}>{describeProblem(table, problem, line)}</p>
            ))}
          </td>
        </tr>
      )}
    </tbody>
  );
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
    filter === 'all' ? table.rows.length : (judged?.counts[filter] ?? 0);
  // What went wrong comes first, or it could be on page ninety.
  const wanted = picked ?? (count('all') > PAGE_SIZE ? 'failed' : 'all');
  const filter = count(wanted) > 0 ? wanted : 'all';
  const rows = useMemo(
    () =>
      judged?.rows.filter((row) => filter === 'all' || groupOf(row) === filter) ??
      table.rows.slice(0, PAGE_SIZE).map((row) => new PlannedRow(row, new Map())),
    [judged, table, filter],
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
      <Paged label={t.preview} items={rows} size={PAGE_SIZE} selection={filter}>
        {(page) => (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it
          <div class="sheet-table" tabIndex={0}>
            <table aria-label={t.preview}>
              <thead>
                <tr>
                  <th scope="col">{t.line}</th>
                  {judged && <th scope="col">{t.outcome}</th>}
                  {used.map((isUsed, column) => (
                    <th key={column} scope="col" data-unused={!isUsed}>
                      <small>{columnLetter(column)}</small>{' '}
                      {headerOf(table, column)
                        .slice(0, MOST_SHOWN)
                        .replace(/ (?=\d)/, '\u00a0')}
                    </th>
                  ))}
                </tr>
              </thead>
              {page.map((row) => (
                <PreviewRow
                  key={row.source.line}
                  {...{ table, row, used }}
                  judged={Boolean(judged)}
                />
              ))}
            </table>
          </div>
        )}
      </Paged>
      {judged && <FailedRowsButton plan={judged} />}
    </section>
  );
}
