import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { compareNames } from '../i18n/figures.ts';
import { Paged } from './Paged.tsx';
import './data-table.css';

export interface TableColumn<Row> {
  label: string;
  cell(row: Row): ComponentChildren;
  /**
   * A `name` takes the spare width. A `place` sorts from the lowest, and other
   * figures from the highest. An `extra` is left out on a phone. A `control` shows no heading.
   */
  kind?: 'name' | 'place' | 'strong' | 'extra' | 'control';
  sortBy?(row: Row): number | string;
}

export interface Sort {
  /** A column's label. */
  column: string;
  descending: boolean;
}

interface DataTableProps<Row> {
  label: string;
  columns: readonly TableColumn<Row>[];
  rows: readonly Row[];
  rowKey(row: Row): string | number;
  /** Every row, when absent. */
  pageSize?: number;
  /** The filters in force. A change goes back to the first page. */
  selection?: string;
  sort?: Sort;
  onSort?: (sort: Sort) => void;
}

/** So many rows took a while to work out, and so a screenful is painted a frame before the rest. */
const LONG = 250;
const SCREENFUL = 14;
const ROW_REMS = 2.75;

function sorted<Row>(
  rows: readonly Row[],
  columns: readonly TableColumn<Row>[],
  sort?: Sort,
): readonly Row[] {
  const sortBy = columns.find(({ label }) => label === sort?.column)?.sortBy;
  if (!sortBy) return rows;
  return rows.toSorted((first, second) => {
    const [a, b] = [sortBy(first), sortBy(second)];
    const order = typeof a === 'number' ? a - Number(b) : compareNames(a, String(b));
    return sort?.descending ? -order : order;
  });
}

function Heading<Row>({
  column: { label, kind, sortBy },
  sort,
  onSort,
}: { column: TableColumn<Row> } & Pick<DataTableProps<Row>, 'sort' | 'onSort'>): JSX.Element {
  const current = sort?.column === label ? sort : undefined;
  const descending = current ? !current.descending : kind !== 'name' && kind !== 'place';
  return (
    <th
      scope="col"
      data-kind={kind}
      aria-sort={current && (current.descending ? 'descending' : 'ascending')}
    >
      {sortBy && onSort ? (
        <button type="button" onClick={() => onSort({ column: label, descending })}>
          {label}
        </button>
      ) : (
        <span class={kind === 'control' ? 'sr-only' : undefined}>{label}</span>
      )}
    </th>
  );
}

export function DataTable<Row>(props: DataTableProps<Row>): JSX.Element {
  const { label, columns, rows, rowKey, pageSize = Infinity, selection, sort, onSort } = props;
  const [held, setHeld] = useState(rows.length > LONG && pageSize < LONG);
  useEffect(() => {
    if (held) requestAnimationFrame(() => setHeld(false));
  }, []);
  return (
    <Paged
      label={label}
      items={sorted(rows, columns, sort)}
      size={pageSize}
      selection={JSON.stringify([selection, sort])}
    >
      {(page) => (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it
        <div class="data-table" tabIndex={0}>
          <table aria-label={label}>
            <thead>
              <tr>
                {columns.map((column) => (
                  <Heading key={column.label} column={column} sort={sort} onSort={onSort} />
                ))}
              </tr>
            </thead>
            <tbody>
              {(held ? page.slice(0, SCREENFUL) : page).map((row) => (
                <tr key={rowKey(row)}>
                  {columns.map(({ label, kind, cell }) => (
                    <td key={label} data-kind={kind}>
                      {cell(row)}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
          {/* Their room is kept, so that coming back finds the same place on the page. */}
          {held && <div style={{ height: `${ROW_REMS * (page.length - SCREENFUL)}rem` }} />}
        </div>
      )}
    </Paged>
  );
}
