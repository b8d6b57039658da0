import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { SHAPES, type Shape } from '../../domain/formats/sheets/sheet-layout.ts';
import { importText as t } from '../../i18n/sheets.ts';
import { ShapePicture } from './ShapePicture.tsx';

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
          class="relative flex min-w-0 flex-col gap-1.5 rounded-xl bg-surface p-1.5 font-semibold text-sm leading-tight outline-ink ring-1 ring-raised ring-inset has-checked:bg-accent has-checked:text-on-accent has-focus-visible:outline-3"
        >
          <input
            type="radio"
            name={name}
            checked={shape === value}
            onChange={() => onPick(shape)}
            class="absolute inset-0 z-1 size-full cursor-pointer opacity-0"
          />
          <ShapePicture shape={shape} />
          <span class="px-0.5 pb-0.5">{t.shapes[shape]}</span>
        </label>
      ))}
    </fieldset>
  );
}
