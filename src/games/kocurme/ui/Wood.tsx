import type { CSSProperties, JSX } from 'preact';
import { isStore, ownerOf, PITS_A_SIDE, stonesIn } from '../rules/board.ts';
import type { Sowing } from '../rules/sow.ts';
import type { WellMark } from './frames.ts';
import { Stones } from './Stones.tsx';
import type { PitHandlers } from './use-pit-press.ts';
import './wood.css';

export interface WoodProps {
  wells: readonly number[];
  /** The side whose store is on the right, or at the bottom. */
  viewer: number;
  /** Names a well for a screen reader. A mere picture has none. */
  labelOf?(well: number): string;
  /** Present for the pits that can be played. */
  handlersFor?(well: number): PitHandlers | undefined;
  marks?: ReadonlyMap<number, WellMark>;
  preview?: Sowing | null;
  lastPlayed?: number;
}

/** Stones travel anticlockwise: along the viewer's row towards their store, and back. */
function placeOf(well: number, viewer: number): CSSProperties {
  const place = well % (PITS_A_SIDE + 1);
  const near = ownerOf(well) === viewer;
  return { '--along': String(near ? place + 2 : PITS_A_SIDE + 1 - place) };
}

function Well({
  well,
  wells,
  viewer,
  labelOf,
  handlersFor,
  marks,
  preview,
  lastPlayed,
}: WoodProps & { well: number }): JSX.Element {
  const count = stonesIn(wells, well);
  const gained = preview?.path.filter((other) => other === well).length ?? 0;
  const handlers = handlersFor?.(well);
  const look = {
    class: 'well',
    style: placeOf(well, viewer),
    'data-pit': labelOf && well,
    'data-stones': labelOf && count,
    'data-row': ownerOf(well) === viewer ? 'near' : 'far',
    'data-store': isStore(well) || undefined,
    'data-mark': marks?.get(well),
    'data-landing': preview?.path.at(-1) === well || undefined,
    'data-last-played': lastPlayed === well || undefined,
  };
  const content = (
    <>
      <Stones well={well} count={count} store={isStore(well)} />
      <b class="well-count">{count}</b>
      {gained > 0 && (
        <span aria-hidden="true" class="well-chip">
          +{gained}
        </span>
      )}
    </>
  );
  return handlers ? (
    <button type="button" data-once aria-label={labelOf?.(well)} {...look} {...handlers}>
      {content}
    </button>
  ) : (
    <span {...(labelOf && { role: 'img', 'aria-label': labelOf(well) })} {...look}>
      {content}
    </span>
  );
}

/** The board itself. It fills the box that it is given. */
export function Wood(props: WoodProps): JSX.Element {
  return (
    <div class="wood">
      {props.wells.map((_, well) => (
        <Well key={well} well={well} {...props} />
      ))}
    </div>
  );
}

/** A small board that always lies flat, for cards and illustrations. */
export function WoodPicture({ label, ...props }: WoodProps & { label: string }): JSX.Element {
  return (
    <div role="img" aria-label={label} class="wood-picture">
      <Wood {...props} />
    </div>
  );
}
