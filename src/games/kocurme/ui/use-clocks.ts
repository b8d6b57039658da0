import type { Seconds } from '../../../domain/core/record.ts';
import { usePlayTime } from '../../common/use-play-time.ts';
import type { KocurmeState } from '../rules/state.ts';
import type { KocurmePlayProps } from './words.ts';

/** Each side's time: as it stood in `state`, or counting down if that is the live position. */
export function useClocks(
  state: KocurmeState,
  live?: KocurmePlayProps['view'],
): (Seconds | null)[] {
  const timed = live?.status === 'playing' && state.options.clock ? live : null;
  const taken = usePlayTime(timed) - (timed?.clock.lastMove ?? 0);
  return state.secondsLeft.map((left, side) =>
    left !== null && side === state.turn ? Math.max(0, left - taken) : left,
  );
}
