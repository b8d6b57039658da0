import { useNow } from '../../../components/use-now.ts';
import { playTime } from '../../../core/clock.ts';
import type { Seconds } from '../../../core/record.ts';
import type { KocurmeState } from '../rules/state.ts';
import type { KocurmePlayProps } from './words.ts';

/** Each side's time: as it stood in `state`, or counting down if that is the live position. */
export function useClocks(
  state: KocurmeState,
  live?: KocurmePlayProps['view'],
): (Seconds | null)[] {
  const clock = live?.status === 'playing' && state.options.clock ? live.clock : null;
  const now = useNow(clock?.pausedAt === null);
  const taken = clock ? Math.max(0, playTime(clock, now) - clock.lastMove) : 0;
  return state.secondsLeft.map((left, side) =>
    left !== null && side === state.turn ? Math.max(0, left - taken) : left,
  );
}
