import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { molkkyText as t } from '../../../i18n/molkky.ts';
import type { BoardProps } from '../../game-ui.ts';
import type { MolkkyState } from '../rules/state.ts';
import { SideLine } from './SideLine.tsx';
import './scoreboard.css';

/** Past this many sides, even the smallest rows may not all fit above the clocks and the coach. */
const ALWAYS_FITS = 4;

function crowdOf(count: number): string {
  if (count === 2) return 'pair';
  if (count <= 5) return 'few';
  if (count <= 8) return 'several';
  return count <= 12 ? 'many' : 'crowd';
}

export function Scoreboard({ state, sides, caption }: BoardProps<MolkkyState>): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const { order } = state;
  const mayScroll = order.length > ALWAYS_FITS;
  // After the frame, so that a throw is not kept waiting for a layout.
  useEffect(() => {
    if (mayScroll)
      list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [state.turn, mayScroll]);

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
          aria-current={state.turn === side ? 'true' : undefined}
        >
          <SideLine state={state} sides={sides} side={side} scoreTestId="score" />
        </li>
      ))}
    </ol>
  );
}

export function MiniBoard({ state, sides }: BoardProps<MolkkyState>): JSX.Element {
  return (
    <ol class="mini-board" data-crowd={crowdOf(state.order.length)}>
      {state.order.map((side) => (
        <li key={side} class="side">
          <SideLine state={state} sides={sides} side={side} />
        </li>
      ))}
    </ol>
  );
}
