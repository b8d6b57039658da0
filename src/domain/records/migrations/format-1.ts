// Each record of format 1 on its own. What takes several of them is in migrate-records.ts.
// These run before the schemas, which then turn down whatever was damaged.
import { canonicalJson } from '../../core/content.ts';
import { hashId } from '../../core/ids.ts';
import type { Positioned, Seconds } from '../../core/record.ts';

type OldEvent = { type: string; at: Seconds } & Record<string, unknown>;

function eventsOf(record: object): OldEvent[] {
  return (record as { events: OldEvent[] }).events;
}

function mapEvents(record: object, change: (event: OldEvent) => object): object {
  return { ...record, events: eventsOf(record).map(change) };
}

/** From the event alone, so that two phones migrate a record that they share alike. */
function positionOf(event: OldEvent): Pick<Positioned, 'id' | 'position'> {
  return { id: hashId(canonicalJson(event)), position: event.at };
}

export function withPositions(record: object): object {
  return mapEvents(record, (event) => ({ ...event, ...positionOf(event) }));
}

export function playerFromFormat1(record: object): object {
  return mapEvents(record, (event) => ({
    ...event,
    ...positionOf(event),
    ...(event.type === 'created' && !event.demo && { idFromName: true }),
  }));
}

export function tournamentFromFormat1(record: object): object {
  return mapEvents(record, (event) => {
    if (event.type !== 'retracted') return { ...event, ...positionOf(event) };
    const { from, to, ...rest } = event as OldEvent & { from: Seconds; to: Seconds };
    if (!Number.isInteger(from) || !Number.isInteger(to)) throw new Error('No span');
    const within = eventsOf(record).filter(({ at }) => at >= from && at <= to);
    return { ...rest, ...positionOf(event), targets: within.map((one) => positionOf(one).id) };
  });
}

/** Which events it added to a tournament is filled in once that tournament is at hand. */
export function importFromFormat1(record: object): object {
  return mapEvents(record, (event) => {
    const spans = event.amended as { tournament: string }[] | undefined;
    const amended = spans?.map(({ tournament }) => ({ tournament, events: [] }));
    return { ...event, ...positionOf(event), ...(amended && { amended }) };
  });
}

export function matchFromFormat1(record: object): object {
  return mapEvents(record, (event) =>
    event.type === 'chosen' ? { type: 'chosen', at: event.at } : event,
  );
}
