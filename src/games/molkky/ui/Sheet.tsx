import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { molkkyPlayText as t } from '../../../i18n/molkky.ts';
import { SheetFrame } from '../../common/SheetFrame.tsx';
import { useLatest } from '../../common/use-latest.tsx';
import { sheetSets } from '../rules/rounds.ts';
import type { MolkkyStep } from '../rules/state.ts';
import { EditDialog } from './EditDialog.tsx';
import { SheetTable } from './SheetTable.tsx';
import type { MolkkyPlayProps } from './words.ts';

/** As many columns as fit across A4. */
const SIDES_A_PAGE = 8;

const ROUNDS_AT_FIRST = 24;

/** The usual marks, and any other that this sheet has. */
function legendOf(steps: readonly MolkkyStep[]): string[] {
  const used = new Set<string>(['miss', 'footFaulted', 'threwOutOfTurn', 'penalised', 'corrected']);
  for (const { entry, after } of steps) {
    used.add(entry.type);
    if (after.lost.length > 0) used.add('lost');
  }
  return (Object.keys(t.marks) as (keyof typeof t.marks)[])
    .filter((mark) => used.has(mark))
    .map((mark) => `${t.marks[mark]} ${t.legend[mark]}`);
}

export function PaperSheet({ view, sides }: Pick<MolkkyPlayProps, 'view' | 'sides'>): JSX.Element {
  return (
    <>
      {sheetSets(view.steps, sides.length).flatMap((sheet) =>
        [...sheet.order.keys()]
          .filter((from) => from % SIDES_A_PAGE === 0)
          .map((from) => (
            <SheetTable
              key={`${sheet.set} ${from}`}
              state={view.state}
              sheet={sheet}
              sides={sides}
              columns={sheet.order.slice(from, from + SIDES_A_PAGE)}
            />
          )),
      )}
      <p class="text-xs">{legendOf(view.steps).join(' · ')}</p>
    </>
  );
}

export function Sheet(play: MolkkyPlayProps): JSX.Element {
  const { view, sides } = play;
  const [editing, setEditing] = useState<number | null>(null);
  const { latest, showAll } = useLatest(view.steps, ROUNDS_AT_FIRST * sides.length);
  const step = latest.find(({ id, struck }) => id === editing && !struck);

  if (view.steps.length === 0) return <p class="py-6 text-center text-muted">{t.emptySheet}</p>;
  // The steps may begin in the middle of a round, and half a row would look like missing throws.
  const sheets = sheetSets(latest, sides.length).map((sheet, index) =>
    showAll && index === 0
      ? { ...sheet, firstRound: sheet.firstRound + 1, rounds: sheet.rounds.slice(1) }
      : sheet,
  );
  return (
    <>
      <SheetFrame length={view.steps.length}>
        {showAll}
        {sheets.map((sheet) => (
          <SheetTable
            key={sheet.set}
            state={view.state}
            sheet={sheet}
            sides={sides}
            onEdit={setEditing}
          />
        ))}
      </SheetFrame>
      <p class="flex flex-wrap gap-x-3 text-muted text-xs">
        <b>{t.sheetHelp}</b>
        {legendOf(latest).map((mark) => (
          <span key={mark}>{mark}</span>
        ))}
      </p>
      {step && <EditDialog {...play} step={step} onClose={() => setEditing(null)} />}
    </>
  );
}
