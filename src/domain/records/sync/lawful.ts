import { extendView, foldWith, type MatchView } from '../../core/fold.ts';
import type { RulesLookup } from '../../core/game.ts';
import type { MatchLog } from '../../core/match.ts';
import { SYNC_LIMITS } from './limits.ts';

/** The ids of the steps that have to count just after the events from `from` up to `to`. */
function stepsMade(log: MatchLog, from: number, to: number): number[] {
  const event = log[from];
  if (event?.type === 'corrected') return event.entry ? [event.inserts ? from : event.target] : [];
  return event?.type === 'entered' ? Array.from({ length: to - from }, (_, at) => from + at) : [];
}

/**
 * Whether the game's rules admitted each entry and correction from a position on, at the moment
 * that it was made. A fold alone would only strike it out. Each correction plays the game again, so
 * a log with too many to check is refused too.
 */
export function isLawful(log: MatchLog, from: number, rulesFor: RulesLookup): boolean {
  let view: MatchView | undefined;
  let played = 0;
  const upTo = (length: number): MatchView => {
    view = view
      ? extendView(view, log.slice(view.match.events.length, length))
      : foldWith(rulesFor, { id: '', events: log.slice(0, length) });
    return view;
  };
  for (let at = from, to = at + 1; at < log.length; at = to++) {
    const isEntry = log[at]?.type === 'entered';
    while (isEntry && log[to]?.type === 'entered') to += 1;
    const made = stepsMade(log, at, to);
    if (made.length === 0) continue;
    const known = view?.steps ?? [];
    const { steps, forcedEnd } = upTo(to);
    played += steps.filter((step, position) => step !== known[position]).length;
    if (played > SYNC_LIMITS.stepsChecked) return false;
    const counting = new Set(steps.flatMap(({ id, struck }) => (struck ? [] : id)));
    if ((isEntry && forcedEnd) || !made.every((id) => counting.has(id))) return false;
  }
  return true;
}
