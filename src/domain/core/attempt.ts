// One go at a practice drill. What a drill and an entry hold is up to the game.
import { compareText } from './content.ts';
import {
  appendEvents,
  type LogRecord,
  mergeLogs,
  type Positioned,
  type Seconds,
} from './record.ts';

export interface AttemptStart<Drill = unknown> {
  type: 'created';
  game: string;
  drill: Drill;
  /** The order among attempts that began in the same second. */
  sequence: number;
  player?: string;
}

export type AttemptPlay<Entry = unknown> = { type: 'entered'; entry: Entry } | { type: 'undone' };

export type AttemptEdit =
  { type: 'assigned'; player: string | null } | { type: 'deleted' } | { type: 'restored' };

/** It names the entry or undo that it follows, so that two phones' throws are never mixed. */
type Played<Entry> = AttemptPlay<Entry> & { after?: string } & Positioned;

export type AttemptEvent<Drill = unknown, Entry = unknown> =
  ((AttemptStart<Drill> | AttemptEdit) & Positioned) | Played<Entry>;

export type Attempt<Drill = unknown, Entry = unknown> = LogRecord<AttemptEvent<Drill, Entry>>;

/** One way in which an attempt went. There are several only if it went on in two places. */
export interface AttemptLine<Entry> {
  /** The id of its last entry or undo. */
  last?: string;
  entries: Entry[];
}

export function startOf<Drill>({
  events: [first],
}: Attempt<Drill>): AttemptStart<Drill> & Positioned {
  if (first?.type !== 'created') throw new TypeError('An attempt begins with `created`');
  return first;
}

/** Null if it is nobody's. */
export function playerOfAttempt({ events }: Attempt): string | null {
  const latest = events.findLast((event) => event.type === 'created' || event.type === 'assigned');
  return latest?.player ?? null;
}

export function isAttemptDeleted({ events }: Attempt): boolean {
  const latest = events.findLast(({ type }) => type === 'deleted' || type === 'restored');
  return latest?.type === 'deleted';
}

export function lastChangedAt({ events }: Attempt): Seconds {
  return events.at(-1)?.at ?? 0;
}

/** The ids of the players who have an attempt that is not deleted. */
export function playersWithPractice(attempts: readonly Attempt[]): string[] {
  return attempts.flatMap((one) => (isAttemptDeleted(one) ? [] : (playerOfAttempt(one) ?? [])));
}

export function inAttemptOrder(a: Attempt, b: Attempt): number {
  const [first, second] = [startOf(a), startOf(b)];
  return first.at - second.at || first.sequence - second.sequence || compareText(a.id, b.id);
}

/** The entries in force along each line, with the line of the log's latest event last. */
export function linesOf<Entry>({ events }: Attempt<unknown, Entry>): AttemptLine<Entry>[] {
  const inForce = new Map<string | undefined, Entry[]>([[undefined, []]]);
  const followed = new Set<string | undefined>();
  for (const event of events) {
    if (event.type !== 'entered' && event.type !== 'undone') continue;
    const before = inForce.get(event.after);
    if (!before) continue;
    followed.add(event.after);
    inForce.set(
      event.id,
      event.type === 'entered' ? [...before, event.entry] : before.slice(0, -1),
    );
  }
  return [...inForce].flatMap(([last, entries]) => (followed.has(last) ? [] : { last, entries }));
}

export function extendLine<Drill, Entry>(
  attempt: Attempt<Drill, Entry>,
  { last }: Pick<AttemptLine<Entry>, 'last'>,
  play: AttemptPlay<Entry>,
  at: Seconds,
): Attempt<Drill, Entry> {
  return appendEvents(attempt, [{ ...play, ...(last && { after: last }) }], at);
}

export function mergeAttempt(known: Attempt | undefined, incoming: Attempt): Attempt {
  return mergeLogs(known, incoming, 'created');
}

export function mapAttemptPlayers(
  { id, events }: Attempt,
  idFor: (player: string) => string,
): Attempt {
  const mapEvent = (event: AttemptEvent): AttemptEvent =>
    'player' in event && event.player ? { ...event, player: idFor(event.player) } : event;
  return { id, events: events.map(mapEvent) };
}
