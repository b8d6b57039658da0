import { format1Times } from '../../../domain/core/format-1-times.ts';
import type { MatchEvent, Setup } from '../../../domain/core/match.ts';
import { extendHistory, NO_HISTORY } from '../../../domain/core/undo-history.ts';
import { type KocurmeEntry, sideOf } from './entries.ts';
import type { KocurmeOptions } from './options.ts';
import { evolve, type KocurmeState, start } from './state.ts';

/** Format 1 read a move that came too late as a loss on time. That move becomes the loss. */
export function fromFormat1(events: readonly MatchEvent[]): MatchEvent[] {
  const [first] = events;
  const setup = first?.type === 'started' ? (first.setup as Setup<KocurmeOptions>) : null;
  if (!setup?.options.clock) return [...events];

  const times = format1Times(events);
  const stateAfter = new Map<number, KocurmeState>();
  let history = NO_HISTORY;
  return events.map((event, id) => {
    const previous = history.done.findLast((action) => stateAfter.has(action.id));
    history = extendHistory(history, events.slice(0, id + 1), id);
    if (event.type !== 'entered') return event;

    const before = stateAfter.get(previous?.id ?? -1) ?? start(setup);
    const { time = 0, taken = 0 } = times[id] ?? {};
    const logged = event.entry as KocurmeEntry;
    const side = sideOf(logged);
    const late = logged.type === 'sown' && taken >= (before.secondsLeft[side] ?? Infinity);
    const entry: KocurmeEntry = late ? { type: 'timedOut', side } : logged;
    stateAfter.set(id, evolve(before, entry, time, taken));
    return { ...event, entry };
  });
}
