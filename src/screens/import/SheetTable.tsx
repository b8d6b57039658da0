import type { JSX } from 'preact';
import { Pill } from '../../components/Pill.tsx';
import type { ParsedSheet } from '../../domain/formats/sheets/import/parsed-sheet.ts';
import type { PlannedRow } from '../../domain/formats/sheets/import/row.ts';
import { problemText, importText as t } from '../../i18n/sheets.ts';
import { ReadAs } from './ReadAs.tsx';
import { columnLetter, describeProblem, headerOf } from './words.ts';
import './sheet-table.css';

/** Of a cell. A tournament's log runs to thousands. */
const MOST_SHOWN = 120;

interface TableProps {
  table: ParsedSheet;
  /** For each column, whether it is read. */
  used: readonly boolean[];
  /** Whether each row says what becomes of it. */
  judged?: boolean;
}

function Outcome({ row }: { row: PlannedRow }): JSX.Element {
  const { skipped, verdict, lead } = row;
  if (lead) return <span class="text-muted">{t.withLine(lead.source.line)}</span>;
  if (skipped) return <Pill tone="muted">{problemText.skips[skipped]}</Pill>;
  return <Pill tone={verdict === 'fail' ? 'danger' : 'accent'}>{t.verdicts[verdict]}</Pill>;
}

function SheetRow({ table, row, used, judged }: TableProps & { row: PlannedRow }): JSX.Element {
  const { line, cells } = row.source;
  const problems = row.verdict === 'skip' ? [] : row.problems;
  const result = row.isSound && !row.isExported ? row.result : undefined;
  // A name that was typed under a pasted table stands in no column.
  const isLoose = !judged && cells.length === 1 && used.length > 1;
  const below = (content: JSX.Element | JSX.Element[]): JSX.Element => (
    <tr class="sheet-below">
      <td colSpan={used.length + 2}>{content}</td>
    </tr>
  );
  return (
    <tbody data-follows={row.lead !== undefined}>
      {result && below(<ReadAs {...result} />)}
      <tr>
        <th scope="row">{line}</th>
        {judged && (
          <td>
            <Outcome row={row} />
          </td>
        )}
        {(isLoose ? [true] : used).map((isUsed, column) => {
          const [raw, reading] = [cells[column]?.trim() ?? '', row.readings[column]];
          return (
            <td
              key={column}
              colSpan={isLoose ? used.length : undefined}
              data-unused={!isUsed || (!judged && row.skipped !== null)}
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
      {problems.length > 0 &&
        below(
          problems.map((problem, index) => (
            <p key={index} class="font-semibold text-danger">
              {describeProblem(table, problem, line)}
            </p>
          )),
        )}
    </tbody>
  );
}

/** Rows as the file has them, each cell beside what it is read as. */
export function SheetTable(props: TableProps & { rows: readonly PlannedRow[] }): JSX.Element {
  const { table, rows, used, judged } = props;
  return (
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
        {rows.map((row) => (
          <SheetRow key={row.source.line} {...{ table, row, used, judged }} />
        ))}
      </table>
    </div>
  );
}
