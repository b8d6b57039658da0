// Hit rates. Only a throw whose aim is known counts: at one pin, or at the points that would finish.
import { PIN_COUNT } from '../pins.ts';
import { type Drill, TARGET } from './drills.ts';
import type { PracticeThrow, Run } from './run.ts';

/** With fewer throws than this, a rate is not shown. */
export const ENOUGH_THROWS = 10;

export interface HitRate {
  /** A pin, a distance or the points needed. */
  at: number;
  hits: number;
  throws: number;
  /** Null while there are too few throws. */
  share: number | null;
}

function ratesBy(
  runs: readonly Run[],
  groupOf: (thrown: PracticeThrow, drill: Drill) => number | null,
): HitRate[] {
  const groups = new Map<number, { hits: number; throws: number }>();
  for (const { drill, throws } of runs) {
    for (const thrown of throws) {
      const at = groupOf(thrown, drill);
      if (at === null) continue;
      const before = groups.get(at) ?? { hits: 0, throws: 0 };
      const isHit = thrown.points === (thrown.aim ?? TARGET - thrown.from);
      groups.set(at, { hits: before.hits + Number(isHit), throws: before.throws + 1 });
    }
  }
  return [...groups]
    .sort(([a], [b]) => a - b)
    .map(([at, { hits, throws }]) => ({
      at,
      hits,
      throws,
      share: throws < ENOUGH_THROWS ? null : hits / throws,
    }));
}

export function ratesByPin(runs: readonly Run[]): HitRate[] {
  return ratesBy(runs, ({ aim }) => aim);
}

/** Of one pin, or with null of all. */
export function ratesByDistance(runs: readonly Run[], pin: number | null): HitRate[] {
  return ratesBy(runs, (_, drill) =>
    drill.type === 'pin' && (pin ?? drill.pin) === drill.pin ? drill.metres : null,
  );
}

export function ratesByNeed(runs: readonly Run[]): HitRate[] {
  return ratesBy(runs, ({ aim, from }) =>
    aim === null && TARGET - from <= PIN_COUNT ? TARGET - from : null,
  );
}
