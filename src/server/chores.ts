import { setImmediate as giveWay } from 'node:timers/promises';
import type { Logger } from './log.ts';

/** Work that no answer waits for. */
export interface Chores {
  /** It begins once the answer has gone out. A failure is logged. */
  add(work: () => Promise<void>): void;
  finish(): Promise<unknown>;
}

export function createChores(log: Logger): Chores {
  const underWay = new Set<Promise<void>>();
  return {
    add(work) {
      const chore: Promise<void> = giveWay()
        .then(work)
        .catch((err: unknown) => log.error({ err }, 'Work after an answer failed'))
        .finally(() => underWay.delete(chore));
      underWay.add(chore);
    },
    finish: () => Promise.all(underWay),
  };
}
