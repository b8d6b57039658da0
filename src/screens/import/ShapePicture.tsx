import type { JSX } from 'preact';
import type { Shape } from '../../domain/formats/sheets/sheet-layout.ts';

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

export function ShapePicture({ shape }: { shape: Shape }): JSX.Element {
  return (
    <span
      aria-hidden="true"
      class="flex h-[5em] flex-col gap-px overflow-hidden rounded-lg border border-raised bg-raised text-[0.8em] text-ink leading-none"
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
