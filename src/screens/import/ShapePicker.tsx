import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { SHAPES, type Shape } from '../../domain/formats/sheets/sheet-layout.ts';
import { importText as t } from '../../i18n/sheets.ts';

/** A corner of a spreadsheet, a row a string. A star marks a figure. */
const PICTURES: Record<Shape, readonly string[]> = {
  matches: ['Ann|*50|Ben|*37', 'Cy|*44|Ann|*50'],
  scoreCell: ['Ann|Ben|*50–37', 'Cy|Ann|*44–50'],
  winners: ['★ Ann|Ben', '★ Cy|Ann'],
  seats: ['A|B|C|D|*50|*37', 'A|C|B|D|*44|*50'],
  lists: ['A+B+C|*50+37+9', 'B+C|*44+50'],
  rows: ['#1|Ann|*50', '#1|Ben|*37', '#2|Cy|*44'],
  grid: ['Ann|Ben|Cy', '*50|*37|', '*12|*44|*50'],
};

function Picture({ shape }: { shape: Shape }): JSX.Element {
  return (
    <span
      aria-hidden="true"
      class="flex h-15 flex-col gap-px overflow-hidden rounded-lg border border-raised bg-raised text-xs leading-none"
    >
      {PICTURES[shape].map((row) => (
        <span key={row} class="grid grow auto-cols-auto grid-flow-col gap-px">
          {row.split('|').map((cell, column) => (
            <span
              key={column}
              class={`grid place-items-center whitespace-nowrap ${cell[0] === '*' ? 'bg-key font-bold text-on-key' : 'bg-surface'}`}
              style={{ minWidth: `${PICTURES[shape][0]?.split('|')[column]?.length}ch` }}
            >
              {cell.replace('*', '')}
            </span>
          ))}
        </span>
      ))}
    </span>
  );
}

interface ShapePickerProps {
  value: Shape | undefined;
  onPick: (shape: Shape) => void;
}

export function ShapePicker({ value, onPick }: ShapePickerProps): JSX.Element {
  const name = useId();
  return (
    <fieldset aria-label={t.whichShape} class="grid min-w-0 grid-cols-2 gap-1.5">
      {SHAPES.map((shape) => (
        <label
          key={shape}
          class="relative flex min-w-0 flex-col gap-1.5 rounded-xl bg-surface p-1.5 font-semibold text-sm leading-tight outline-ink ring-1 ring-raised ring-inset has-checked:bg-accent has-checked:text-on-accent has-focus-visible:outline-3 *:aria-hidden:text-ink"
        >
          <input
            type="radio"
            name={name}
            checked={shape === value}
            onChange={() => onPick(shape)}
            class="absolute inset-0 z-1 size-full cursor-pointer opacity-0"
          />
          <Picture shape={shape} />
          <span class="px-0.5 pb-0.5">{t.shapes[shape]}</span>
        </label>
      ))}
    </fieldset>
  );
}
