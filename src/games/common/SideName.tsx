import type { JSX } from 'preact';
import { lettersIn } from '../../domain/core/names.ts';
import type { Side } from '../game-ui.ts';

/** So many letters fit a board's usual rows on a desktop. long-names.css makes room for more. */
const FITS = 12;

/** Where there is no room for a name that begins like another, its beginning is what gets cut. */
export function SideName({ side, class: look }: { side?: Side; class?: string }): JSX.Element {
  const letters = lettersIn(side?.name ?? '');
  const long = letters > FITS && { 'data-long': true, style: { '--letters': String(letters) } };
  if (!side?.split)
    return (
      <bdi class={look} {...long}>
        {side?.name}
      </bdi>
    );
  const [start, rest] = side.split;
  // Drawn by CSS, so that the name stays one word for a screen reader.
  const part = 'overflow-hidden text-ellipsis whitespace-pre before:content-[attr(data-text)]';
  return (
    <bdi class={`relative ${look ?? ''}`} {...long}>
      <span class="sr-only">{side.name}</span>
      <span aria-hidden="true" class="inline-flex max-w-full align-top">
        <span data-text={start} class={`min-w-[1.9em] shrink-999 ${part}`} />
        <span data-text={rest} class={part} />
      </span>
    </bdi>
  );
}
