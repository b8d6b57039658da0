import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Avatar } from '../../../components/Avatar.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { molkkyText as t } from '../../../i18n/molkky.ts';
import type { BoardProps, Side } from '../../game-ui.ts';
import { isIn, type MolkkyState, pointsNeeded, sideAt } from '../rules/state.ts';
import './scoreboard.css';

function Misses({ misses, limit }: { misses: number; limit: number | null }): JSX.Element {
  return (
    <span class="side-misses" role="img" aria-label={t.missStreak(misses)}>
      {Array.from({ length: limit ?? Math.min(misses, 3) }, (_, dot) => (
        <i key={dot} data-missed={dot < misses || undefined} />
      ))}
    </span>
  );
}

interface LineProps {
  state: MolkkyState;
  side: Side;
  number: number;
  scoreTestId?: string;
}

function Line({ state, side, number, scoreTestId }: LineProps): JSX.Element {
  const { score, misses } = sideAt(state, number);
  const out = !isIn(state, number);
  return (
    <div class="side-line" data-out={out || undefined}>
      <Avatar person={side} class="side-avatar" />
      <bdi class="side-name">{side.name}</bdi>
      <span class="side-status">
        {out && <span class="side-out">{t.out}</span>}
        {state.winner === number && <Icon name="trophy" class="side-trophy" />}
        {!out && state.winner !== number && (
          <>
            <Misses misses={misses} limit={state.options.missLimit} />
            <span class="side-needs">
              <span>{t.needs} </span>
              {pointsNeeded(state, number)}
            </span>
          </>
        )}
      </span>
      <span class="side-bar">
        <i style={{ width: `${(100 * score) / state.options.target}%` }} />
      </span>
      <span class="side-score" data-testid={scoreTestId}>
        {score}
      </span>
    </div>
  );
}

/** Past this many sides, even the smallest rows may not all fit. */
const ALWAYS_FITS = 12;

function crowdOf(count: number): string {
  if (count === 2) return 'pair';
  if (count <= 5) return 'few';
  if (count <= 8) return 'several';
  return count <= ALWAYS_FITS ? 'many' : 'crowd';
}

export function Scoreboard({ state, sides, caption }: BoardProps<MolkkyState>): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const mayScroll = sides.length > ALWAYS_FITS;
  useLayoutEffect(() => {
    if (mayScroll)
      list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [state.turn, mayScroll]);

  return (
    <ol
      ref={list}
      aria-label={t.scores}
      tabIndex={mayScroll ? 0 : undefined}
      class="scoreboard"
      data-crowd={crowdOf(sides.length)}
      data-caption={caption}
      style={{ '--sides': String(sides.length), '--pairs': String(Math.ceil(sides.length / 2)) }}
    >
      {sides.map((side, number) => (
        <li
          key={number}
          class="side"
          data-testid="side"
          aria-current={state.turn === number ? 'true' : undefined}
        >
          <Line state={state} side={side} number={number} scoreTestId="score" />
        </li>
      ))}
    </ol>
  );
}

export function MiniBoard({ state, sides }: BoardProps<MolkkyState>): JSX.Element {
  return (
    <ol class="mini-board" data-crowd={crowdOf(sides.length)}>
      {sides.map((side, number) => (
        <li key={number} class="side">
          <Line state={state} side={side} number={number} />
        </li>
      ))}
    </ol>
  );
}
