import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { boardText as t } from '../../i18n/other-games.ts';
import './scoreboard.css';
import './side.css';
import './side-note.css';
import './long-names.css';

/** Past this many sides, even the smallest rows may not all fit above the clocks and the coach. */
const ALWAYS_FITS = 4;

function crowdOf(count: number): string {
  if (count === 2) return 'pair';
  if (count <= 5) return 'few';
  if (count <= 8) return 'several';
  return count <= 12 ? 'many' : 'crowd';
}

interface MiniListProps {
  order: readonly number[];
  /** Draws a side as a `.side-line`. */
  line: (side: number) => JSX.Element;
}

interface ScoreListProps extends MiniListProps {
  /** The side to ring. */
  current: number | null;
  caption?: string;
}

export function ScoreList({ order, line, current, caption }: ScoreListProps): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const mayScroll = order.length > ALWAYS_FITS;
  // After the frame, so that a throw is not kept waiting for a layout.
  useEffect(() => {
    if (mayScroll)
      list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [current, mayScroll]);

  return (
    <ol
      ref={list}
      aria-label={t.scores}
      tabIndex={mayScroll ? 0 : undefined}
      class="scoreboard"
      data-crowd={crowdOf(order.length)}
      data-caption={caption}
      style={{ '--sides': String(order.length), '--pairs': String(Math.ceil(order.length / 2)) }}
    >
      {order.map((side) => (
        <li
          key={side}
          class="side"
          data-testid="side"
          aria-current={current === side ? 'true' : undefined}
        >
          {line(side)}
        </li>
      ))}
    </ol>
  );
}

export function MiniList({ order, line }: MiniListProps): JSX.Element {
  return (
    <ol class="mini-board" data-crowd={crowdOf(order.length)}>
      {order.map((side) => (
        <li key={side} class="side">
          {line(side)}
        </li>
      ))}
    </ol>
  );
}
