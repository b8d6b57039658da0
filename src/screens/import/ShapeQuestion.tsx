import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { sampleOf, valuesIn } from '../../domain/formats/sheets/cell-kinds.ts';
import { assignColumn, missingFields } from '../../domain/formats/sheets/import/mapping.ts';
import { type Shape, SLOTS } from '../../domain/formats/sheets/sheet-layout.ts';
import { importText as t } from '../../i18n/sheets.ts';
import { Labelled } from './Labelled.tsx';
import { ShapePicker } from './ShapePicker.tsx';
import type { DraftProps, OptionsProps } from './scope.ts';
import { columnLetter, headerOf } from './words.ts';

const MOST_SHOWN = 24;

/** In the order of `SLOTS`, and then the date. */
function labelsOf(shape: Shape): string[] {
  const { side, score, player, ...words } = t.slots;
  const labels: Record<Shape, string[]> = {
    matches: [side(1), score(1), side(2), score(2)],
    scoreCell: [side(1), side(2), words.bothScores],
    winners: [words.winner, words.loser, words.winnerScore, words.loserScore],
    seats: [player(1), player(2), player(3), player(4), score(1), score(2)],
    lists: [words.players, words.scores],
    rows: [words.gameNumber, words.playerOrTeam, words.ownScore, words.partner],
    grid: [],
  };
  return [...labels[shape], words.date];
}

/** For each thing that the shape needs, the column that holds it, known by its header and a value. */
function Slots({ draft, options }: OptionsProps): JSX.Element | null {
  const { layout, columns } = options;
  const { table } = draft.sheet;
  if (!layout.shape) return null;
  const sample = sampleOf(table.rows);
  const offered = columns.map((_, column) => {
    const shown = [headerOf(table, column), valuesIn(sample, column)[0] ?? ''].filter(Boolean);
    const words = shown.map((text) => text.slice(0, MOST_SHOWN)).join(': ');
    return [`${column}`, t.column(columnLetter(column), words)] as const;
  });
  const labels = labelsOf(layout.shape);
  const point = (id: string, column: string): void =>
    draft.choose({ layout, columns: assignColumn(columns, Number(column), id) });
  return (
    <div class="grid grid-cols-2 items-end gap-2">
      {[...SLOTS[layout.shape], 'Date'].map((id, slot) => (
        <Labelled
          key={id}
          label={labels[slot] ?? id}
          options={[['-1', t.noColumn], ...offered]}
          value={`${columns.indexOf(id)}`}
          onPick={(column) => point(id, column)}
        />
      ))}
    </div>
  );
}

/** Open from the start where the file's shape is in doubt, and otherwise there to be changed. */
export function ShapeQuestion({ draft }: DraftProps): JSX.Element {
  const { options, layouts, choose } = draft;
  const shape = options?.layout.shape;
  const isAsked = !options || options.doubt?.code === 'shape';
  const isComplete = options && missingFields(options.layout, options.columns).length === 0;
  const [open, setOpen] = useState(isAsked || !isComplete);
  const pick = (picked: Shape): void =>
    choose({ layout: layouts.find(({ id }) => id === picked), columns: undefined });
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {t.shape} <span>{shape ? t.shapes[shape] : t.chooseOne}</span>
      </summary>
      {open && (
        <div class="flex flex-col gap-2.5">
          <b>{t.whichShape}</b>
          <ShapePicker value={shape} onPick={pick} />
          {shape && <b>{t.whichColumns}</b>}
          {options && <Slots draft={draft} options={options} />}
          {isAsked && isComplete && (
            <Button
              tone="accent"
              onClick={() => choose({ layout: options.layout, columns: options.columns })}
            >
              {t.confirmShape}
            </Button>
          )}
        </div>
      )}
    </details>
  );
}
