import type { Seconds } from '../core/record.ts';

/** From its first second up to, but not including, `to`. */
export interface Period {
  from: Seconds;
  to: Seconds;
}

export const ALL_TIME: Period = { from: 0, to: Infinity };

export function isWithin({ from, to }: Period, at: Seconds): boolean {
  return at >= from && at < to;
}
