import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { FormError } from '../../components/TextField.tsx';
import type { SheetField } from '../../domain/formats/sheets/fields.ts';
import {
  assignColumn,
  type ColumnMapping,
  headerFor,
  missingFields,
} from '../../domain/formats/sheets/import/mapping.ts';
import type { ParsedSheet } from '../../domain/formats/sheets/import/parsed-sheet.ts';
import type { SheetLayout } from '../../domain/formats/sheets/sheet-layout.ts';
import { importText as t } from '../../i18n/sheets.ts';
import { Labelled } from './Labelled.tsx';
import { QUESTION } from './Question.tsx';
import type { OptionsProps } from './scope.ts';
import { columnLetter, headerOf } from './words.ts';

const numbersIn = (id: string | null): number[] => id?.match(/\d+/g)?.map(Number) ?? [];

/** Not all 24 sides of six players each: one more of both than the file has so far. */
function offeredFields({ fields, needs }: SheetLayout, columns: ColumnMapping): SheetField[] {
  const present = [...columns, ...needs.map(([first = null]) => first)];
  const most = [0, 1].map((at) => Math.max(1, ...present.map((id) => numbersIn(id)[at] ?? 0)) + 1);
  return fields.filter(({ id }) => numbersIn(id).every((number, at) => number <= (most[at] ?? 0)));
}

interface ColumnSelectsProps {
  table: ParsedSheet;
  layout: SheetLayout;
  columns: ColumnMapping;
  /** The columns to ask about, if not all. */
  only?: readonly number[];
  onChange: (columns: ColumnMapping) => void;
}

/** For each column, what it holds. */
export function ColumnSelects(props: ColumnSelectsProps): JSX.Element {
  const { table, layout, columns, only = [...columns.keys()], onChange } = props;
  const fields = offeredFields(layout, columns).map(({ id, header = id }) => [id, header] as const);
  return (
    <div class="grid grid-cols-[repeat(auto-fill,minmax(7.5rem,1fr))] items-end gap-2">
      {only.map((column) => (
        <Labelled
          key={column}
          label={t.column(columnLetter(column), headerOf(table, column))}
          options={[['', t.notUsed], ...fields]}
          value={columns[column] ?? ''}
          onPick={(picked) => onChange(assignColumn(columns, column, picked || null))}
        />
      ))}
    </div>
  );
}

/** Columns that are not read, and may change the results. */
export function UnusedQuestion({ draft, options }: OptionsProps): JSX.Element | null {
  const { layout, columns, doubt } = options;
  // It stays while the user goes through the columns, though the first choice settles the doubt.
  const [asked] = useState(doubt?.code === 'unused' ? doubt.columns : []);
  const { table } = draft.sheet;
  const change = (changed: ColumnMapping): void => draft.choose({ layout, columns: changed });
  return asked.length > 0 ? (
    <div class={QUESTION}>
      <b>{t.unusedQuestion(asked.length)}</b>
      <ColumnSelects {...{ table, layout, columns }} only={asked} onChange={change} />
      {doubt && <Button onClick={() => change(columns)}>{t.leaveOut(asked.length)}</Button>}
    </div>
  ) : null;
}

export function Columns({ draft, options }: OptionsProps): JSX.Element {
  const { table } = draft.sheet;
  const { layout, columns } = options;
  // A shape asks for its own columns.
  const missing = layout.shape ? [] : missingFields(layout, columns);
  const [open, setOpen] = useState(missing.length > 0);
  const unused = columns.flatMap((id, column) =>
    id ? [] : headerOf(table, column) || columnLetter(column),
  );
  const headers = missing.map((id) => headerFor(layout, id));
  return (
    <>
      <FormError text={missing.length > 0 ? t.missing(headers) : null} />
      <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          {t.columns} <span>{unused.length > 0 ? t.unused(unused) : t.allUsed}</span>
        </summary>
        {open && (
          <ColumnSelects
            {...{ table, layout, columns }}
            onChange={(changed) => draft.choose({ layout, columns: changed })}
          />
        )}
      </details>
    </>
  );
}
