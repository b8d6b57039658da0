import type { JSX } from 'preact';
import { Avatar } from '../../../components/Avatar.tsx';
import type { Seconds } from '../../../domain/core/record.ts';
import { formatClock } from '../../../i18n/format.ts';
import { kocurmeText as t } from '../../../i18n/other-games.ts';
import type { BoardProps } from '../../game-ui.ts';
import type { KocurmeState } from '../rules/state.ts';

const HURRY_AT = 10;

function Clock({ name, left }: { name: string; left: Seconds }): JSX.Element {
  return (
    <b
      role="timer"
      aria-label={t.clockOf(name)}
      class={`shrink-0 rounded-lg px-1.5 tabular-nums ${left <= HURRY_AT ? 'bg-danger text-surface' : 'bg-raised'}`}
    >
      {formatClock(left)}
    </b>
  );
}

interface SeatProps extends BoardProps<KocurmeState> {
  side: number;
  near: boolean;
  /** Whether it says "You" or "Opponent". */
  saysWho: boolean;
  stored: number;
  secondsLeft: Seconds | null;
}

export function Seat({
  state,
  sides,
  side,
  near,
  saysWho,
  stored,
  secondsLeft,
}: SeatProps): JSX.Element {
  const person = sides[side];
  const role = saysWho && (near ? t.you : t.opponent);
  return (
    <div
      class="seat"
      style={{ gridArea: near ? 'near' : 'far' }}
      data-testid="side"
      aria-current={state.turn === side ? 'true' : undefined}
    >
      {person && <Avatar person={person} class="size-[1.85em] text-[.9em]" />}
      <p class="flex min-w-0 flex-1 flex-wrap items-baseline gap-x-1.5 leading-none">
        <bdi class="truncate font-bold leading-tight lg:wrap-anywhere lg:whitespace-normal">
          {person?.name}
        </bdi>{' '}
        {role && <span class="text-muted text-sm leading-none">{role}</span>}
      </p>
      {secondsLeft !== null && <Clock name={person?.name ?? ''} left={secondsLeft} />}
      <b
        data-testid="score"
        class="min-w-[1.2em] shrink-0 text-right text-[1.75em] tabular-nums leading-tight"
      >
        {stored}
      </b>
    </div>
  );
}
