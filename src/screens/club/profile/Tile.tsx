import type { ComponentChildren, JSX } from 'preact';
import type { Figure } from '../../../games/game-figures.ts';
import { progressText as t } from '../../../i18n/progress.ts';

export const NO_VALUE = '–';

interface TileProps {
  label: string;
  value: string | number | null;
  children?: ComponentChildren;
}

export function Tile({ label, value, children }: TileProps): JSX.Element {
  return (
    <div class="row-span-2 grid grid-rows-subgrid gap-y-0">
      <dt class="self-end">{label}</dt>
      <dd>
        <b>{value ?? NO_VALUE}</b> <span>{children}</span>
      </dd>
    </div>
  );
}

/** What a figure rests on, and under that the club's value or why there is none. */
export function Basis({ figure: { sample, lack, club } }: { figure: Figure }): JSX.Element {
  // The line keeps its room, since the club's value comes later.
  return (
    <>
      {sample} <span class="block min-h-[1lh]">{lack ?? (club && t.club(club))}</span>
    </>
  );
}
