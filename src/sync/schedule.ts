import { SyncError } from './link.ts';

const SECOND = 1_000;

/** How often an open page asks what is new. */
const POLL = 5 * SECOND;
/** The same, while the server itself says when there is something. */
const SLOW_POLL = 30 * SECOND;
const LONGEST_RETRY = 20 * SECOND;

export interface Schedule {
  /** After a change of this device's. While sync fails, that waits for the next try. */
  soon(): void;
  /** When there is reason to think that it will work now. */
  now(): Promise<void>;
}

/** Runs `round` again at once while it gives true, and otherwise when it is worth it. */
export function keepSyncing(
  round: (isOnlyToSend: boolean) => Promise<boolean>,
  isTold = (): boolean => false,
): Schedule {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let [isRunning, isAsked, wantsNews, failures] = [false, false, false, 0];

  /** How long to wait afterwards. */
  const attempt = async (): Promise<number> => {
    try {
      const isOnlyToSend = !wantsNews;
      wantsNews = false;
      const goesOn = await round(isOnlyToSend);
      failures = 0;
      wantsNews ||= goesOn && !isOnlyToSend;
      return goesOn ? 0 : isTold() ? SLOW_POLL : POLL;
    } catch (error) {
      const minutes = (error instanceof SyncError && error.minutes) || 0;
      // At random, so that a venue's phones do not all come back at once.
      const backOff = Math.min(LONGEST_RETRY, SECOND * 2 ** failures++) * (0.5 + Math.random() / 2);
      return Math.max(backOff, minutes * 60 * SECOND);
    }
  };

  const run = async (): Promise<void> => {
    isAsked = true;
    if (isRunning) return;
    clearTimeout(timer);
    isRunning = true;
    let wait = 0;
    while (isAsked || wait === 0) {
      isAsked = false;
      wait = await attempt();
    }
    isRunning = false;
    // A page that nobody sees has nothing to ask, but still has to send.
    timer = setTimeout(() => (failures > 0 || !document.hidden) && now(), wait);
  };
  const now = (): Promise<void> => {
    wantsNews = true;
    return run();
  };

  addEventListener('online', now);
  document.addEventListener('visibilitychange', () => document.hidden || now());
  void now();
  return { now, soon: () => void (failures === 0 && run()) };
}
