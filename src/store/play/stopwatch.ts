import { isTimed, LONGEST_MOVE, timeSince } from '../../domain/core/clock.ts';
import type { MatchView } from '../../domain/core/fold.ts';
import type { MatchChange } from '../../domain/core/match.ts';
import type { Seconds } from '../../domain/core/record.ts';
import { now } from '../clock-and-ids.ts';

/**
 * Times the move in the game that this tab has open. The device clock may be wrong, jump, or be
 * another phone's, so it goes by the page's own timer, which only runs forward.
 */
interface Stopwatch {
  id: string;
  /** Changes whenever a new move begins. */
  move: string;
  /** The move's time up to `startedAt`. */
  counted: Seconds;
  /** When it was last started or stopped, by the device clock. */
  startedAt: Seconds;
  /** The same by the page's timer, less the fraction of that second. Null while it is stopped. */
  origin: number | null;
}

let watch: Stopwatch | null = null;

function moveOf({ clock, status }: MatchView): string {
  return `${clock.position} ${status}`;
}

function set(view: MatchView, counted: Seconds, running: boolean): Stopwatch {
  const origin = running ? performance.now() - (Date.now() % 1000) : null;
  watch = { id: view.id, move: moveOf(view), counted, startedAt: now(), origin };
  return watch;
}

function watchOn(view: MatchView): Stopwatch | null {
  if (watch?.id !== view.id) return null;
  return watch.move === moveOf(view) ? watch : set(view, 0, watch.origin !== null);
}

/** The time since the match's last timed event. Another tab's game goes by the device clock. */
function timeOfMove(view: MatchView): Seconds {
  const own = watchOn(view);
  if (view.clock.paused || view.status !== 'playing') return 0;
  if (!own) return timeSince(view.clock, now());
  const { counted, startedAt, origin } = own;
  const timed = origin === null ? 0 : Math.floor((performance.now() - origin) / 1000);
  if (view.rules.hasClocks?.(view.state)) return counted + timed;
  // Without clocks nothing depends on it, and the page's timer may stop behind a locked screen.
  const passed = now() - startedAt;
  return passed >= 0 && passed <= LONGEST_MOVE ? passed : timed;
}

export function playTime(view: MatchView): Seconds {
  return view.clock.time + timeOfMove(view);
}

/** Takes a game up. Gives the time since its last event, by the device clock. */
export function openStopwatch(view: MatchView): Seconds {
  set(view, 0, !document.hidden);
  return now() - view.clock.at;
}

/** Call whenever the match has changed, here or in another tab. */
export function followStopwatch(view: MatchView): void {
  watchOn(view);
}

export function closeStopwatch(id: string): void {
  if (watch?.id === id) watch = null;
}

export function stopStopwatch(view: MatchView): void {
  if (watchOn(view)) set(view, timeOfMove(view), false);
}

/** Gives the time for which it stood still, by the device clock. That time is not counted. */
export function restartStopwatch(view: MatchView): Seconds {
  const own = watchOn(view);
  if (own?.origin !== null) return 0;
  set(view, own.counted, true);
  return now() - own.startedAt;
}

export function addToStopwatch(view: MatchView, seconds: Seconds): void {
  const own = watchOn(view);
  if (own) own.counted += seconds;
}

/** Notes on the first timed change how long the move took, unless its time will say the same. */
export function withTimeTaken(view: MatchView, changes: readonly MatchChange[]): MatchChange[] {
  const taken = timeOfMove(view);
  const first = taken === timeSince(view.clock, now()) ? undefined : changes.find(isTimed);
  return changes.map((change) => (change === first ? { ...change, taken } : change));
}
