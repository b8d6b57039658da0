import { extendView, foldMatch } from '../../../domain/core/fold.ts';
import { format1Times } from '../../../domain/core/format-1-times.ts';
import type { Rules } from '../../../domain/core/game.ts';
import type { MatchEvent } from '../../../domain/core/match.ts';
import type { Seconds } from '../../../domain/core/record.ts';
import { type MolkkyEntry, takesTurn } from './entries.ts';
import type { MolkkyOptions } from './options.ts';
import { inMolkkout, type MolkkyState } from './state.ts';

function withPositions(event: MatchEvent, positions: readonly number[]): MatchEvent {
  const moved = (position: number): number => positions[position] ?? position;
  if (event.type === 'retracted') return { ...event, target: moved(event.target) };
  if (event.type !== 'corrected') return event;
  return { ...event, target: moved(event.target), struck: event.struck.map(moved) };
}

/** What has to be logged for the set's clock to stand as format 1 saw it at the next entry. */
function clockEntry(state: MolkkyState, late: boolean): MolkkyEntry | null {
  if (inMolkkout(state) || late === (state.ranOutIn !== null)) return null;
  return { type: late ? 'timeRanOut' : 'timeRestored', set: state.set, lasting: true };
}

/** Format 1 ended a timed set with the first round whose last entry was made after its time. */
export function fromFormat1(
  rules: Rules<MolkkyState, MolkkyEntry>,
  events: readonly MatchEvent[],
): MatchEvent[] {
  const [first, ...rest] = events;
  const limit = first?.type === 'started' && (first.setup.options as MolkkyOptions).minuteLimit;
  if (!limit) return [...events];

  const times = format1Times(events);
  const positions = [0];
  const setStartedAt = new Map<number | undefined, Seconds>();
  let view = foldMatch(rules, { id: '', events: [first] });
  rest.forEach((event, index) => {
    const time = times[index + 1]?.time ?? 0;
    const entry = event.type === 'entered' ? (event.entry as MolkkyEntry) : null;
    if (entry && (takesTurn(entry) || entry.type === 'retired')) {
      const start = view.steps.findLast((step) => !step.struck && step.entry.type === 'setStarted');
      const clock = clockEntry(view.state, time - (setStartedAt.get(start?.id) ?? 0) >= limit * 60);
      if (clock) view = extendView(view, [{ type: 'entered', at: event.at, entry: clock }]);
    }
    const position = view.match.events.length;
    if (entry?.type === 'setStarted') setStartedAt.set(position, time);
    view = extendView(view, [withPositions(event, positions)]);
    positions.push(position);
  });
  return [...view.match.events];
}
