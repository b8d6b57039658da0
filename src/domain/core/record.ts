import { canonicalJson, compareText } from './content.ts';
import { hashId } from './ids.ts';

/** Whole seconds since 1970, the precision of every stored time. */
export type Seconds = number;

export interface Timed {
  at: Seconds;
}

/** What every shared thing is: an id and an append-only list of timed events. */
export interface LogRecord<Event extends Timed> {
  id: string;
  events: readonly Event[];
}

/** An event of a record that merges by union: every kind but a match. Its time is only shown. */
export interface Positioned extends Timed {
  id: string;
  /** One more than the highest that its author had seen. */
  position: number;
}

export function positioned<Change extends object>(
  change: Change,
  position: number,
  at: Seconds,
): Change & Positioned {
  const event = { ...change, at, position };
  return { ...event, id: hashId(canonicalJson(event)) };
}

export function nextPosition(events: readonly Positioned[]): number {
  return events.reduce((next, { position }) => Math.max(next, position + 1), 0);
}

export function appendEvents<Event extends Positioned, const Change extends object>(
  { id, events }: LogRecord<Event>,
  changes: readonly Change[],
  at: Seconds,
): LogRecord<Event | (Change & Positioned)> {
  const first = nextPosition(events);
  const added = changes.map((change, offset) => positioned(change, first + offset, at));
  return { id, events: [...events, ...added] };
}

export function newRecord<const Change extends object>(
  id: string,
  first: Change,
  at: Seconds,
): LogRecord<Change & Positioned> {
  return { id, events: [positioned(first, 0, at)] };
}

function contentOf({ at: _at, id: _id, position: _position, ...content }: Positioned): string {
  return canonicalJson(content);
}

/** Content comes before the id, since that is how format 1 ordered the events of one second. */
function compareEvents(a: Positioned, b: Positioned): number {
  return (
    a.position - b.position || compareText(contentOf(a), contentOf(b)) || compareText(a.id, b.id)
  );
}

/**
 * The union of two copies of a record. Both may have made it, so of the events of the type
 * `opening` only the first is kept, and it leads the log.
 */
export function mergeLogs<Event extends Positioned & { type: string }>(
  known: LogRecord<Event> | undefined,
  incoming: LogRecord<Event>,
  opening?: Event['type'],
): LogRecord<Event> {
  const distinct = new Map<string, Event>();
  for (const event of [...(known?.events ?? []), ...incoming.events].sort(compareEvents)) {
    if (!distinct.has(event.id)) distinct.set(event.id, event);
  }
  const events = [...distinct.values()];
  const first = events.filter(({ type }) => type === opening).slice(0, 1);
  return { id: incoming.id, events: [...first, ...events.filter(({ type }) => type !== opening)] };
}
