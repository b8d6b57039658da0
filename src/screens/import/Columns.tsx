import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FormError } from '../../components/TextField.tsx';
import type { SheetField } from '../../domain/formats/sheets/fields.ts';
import type { ImportOptions } from '../../domain/formats/sheets/import/job.ts';
import { missingColumns } from '../../domain/formats/sheets/import/mapping.ts';
import { widthOf } from '../../domain/formats/sheets/import/parsed-sheet.ts';
import { importText as t } from '../../i18n/sheets.ts';
import { Labelled } from './Labelled.tsx';
import type { DraftProps } from './scope.ts';
import { columnLetter, headerOf } from './words.ts';

const numbersIn = (id: string | null): number[] => id?.match(/\d+/g)?.map(Number) ?? [];

/** Not all 24 sides of six players each: one more of both than the file has so far. */
function offeredFields({ layout, columns }: ImportOptions): SheetField[] {
  const most = [0, 1].map((at) => Math.max(1, ...columns.map((id) => numbersIn(id)[at] ?? 0)) + 1);
  return layout.fields.filter(({ id }) =>
    numbersIn(id).every((number, at) => number <= (most[at] ?? 0)),
  );
}

export function Columns({ draft, options }: DraftProps & { options: ImportOptions }): JSX.Element {
  const { table } = draft.sheet;
  const { layout } = options;
  const missing = missingColumns(layout, options.columns);
  const [open, setOpen] = useState(missing.length > 0);
  const columns = Array.from(
    { length: widthOf(table) },
    (_, column) => options.columns[column] ?? null,
  );
  const unused = columns.flatMap((id, column) => (id ? [] : headerOf(table, column) || []));
  const fields = offeredFields(options).map(({ id, header = id }) => [id, header] as const);
  // A field has one column, so it leaves the one that had it.
  const assign = (column: number, picked: string): void =>
    draft.choose({
      layout,
      columns: columns.map((id, at) =>
        at === column ? picked || null : id === picked ? null : id,
      ),
    });
  return (
    <>
      <FormError text={missing.length > 0 ? t.missing(missing) : null} />
      <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          {t.columns} <span>{unused.length > 0 ? t.unused(unused) : t.allUsed}</span>
        </summary>
        <div class="grid grid-cols-[repeat(auto-fill,minmax(7.5rem,1fr))] items-end gap-2">
          {open &&
            columns.map((id, column) => (
              <Labelled
                key={column}
                label={t.column(columnLetter(column), headerOf(table, column))}
                options={[['', t.notUsed], ...fields]}
                value={id ?? ''}
                onPick={(picked) => assign(column, picked)}
              />
            ))}
        </div>
      </details>
    </>
  );
}
