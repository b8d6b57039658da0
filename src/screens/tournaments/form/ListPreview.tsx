import type { JSX } from 'preact';
import type { EntrantText } from '../../../domain/formats/sheets/import/entrant-text.ts';
import { headerKey } from '../../../domain/formats/sheets/import/parsed-sheet.ts';
import { ENTRANTS } from '../../../domain/formats/sheets/layouts.ts';
import type { EntrantDraft } from '../../../domain/tournaments/entrant-draft.ts';
import { importText as t } from '../../../i18n/sheets.ts';
import { ColumnSelects } from '../../import/Columns.tsx';
import { PairQuestions } from '../../import/PairQuestions.tsx';
import { QUESTION } from '../../import/Question.tsx';
import { SheetTable } from '../../import/SheetTable.tsx';

const MOST_ROWS = 6;

interface ListPreviewProps {
  read: EntrantText;
  draft: EntrantDraft;
  onChange: (draft: EntrantDraft) => void;
}

/** How a pasted list is read. Nothing, for plain names and pairs written as the form suggests. */
export function ListPreview({ read, draft, onChange }: ListPreviewProps): JSX.Element {
  const { table, columns, rows, pairs, list } = read;
  const change = (changes: EntrantDraft['reading']): void =>
    onChange({ ...draft, reading: { ...draft.reading, ...changes } });
  const isTable =
    rows.length > 0 &&
    (table.header !== null || columns.length > 1 || rows.some(({ skipped }) => skipped));
  return (
    <>
      {isTable && (
        <div class={QUESTION}>
          <b>{list ? t.reading : t.whichNames}</b>
          <SheetTable
            table={table}
            rows={rows.slice(0, MOST_ROWS)}
            used={columns.map((id) => id !== null || !list)}
          />
          {rows.length > MOST_ROWS && <p class="text-sm">{t.more(rows.length - MOST_ROWS)}</p>}
          <ColumnSelects
            {...{ table, columns }}
            layout={ENTRANTS}
            onChange={(changed) => change({ header: headerKey(table), columns: [...changed] })}
          />
        </div>
      )}
      <PairQuestions
        questions={pairs.filter(({ example, isDoubtful }) => isDoubtful || !example.includes(' '))}
        answers={new Map(draft.reading?.pairs)}
        onAnswer={(answers) => change({ pairs: [...answers] })}
      />
    </>
  );
}
