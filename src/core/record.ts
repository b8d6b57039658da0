import { canonical, compareText } from './content.ts';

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

export function compareEvents(a: Timed, b: Timed): number {
  return a.at - b.at || compareText(canonical(a), canonical(b));
}

export function unionOfEvents<Event extends Timed>(...logs: (readonly Event[])[]): Event[] {
  const distinct = new Map(logs.flat().map((event) => [canonical(event), event]));
  return [...distinct.values()].sort(compareEvents);
}
