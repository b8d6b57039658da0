import { compareText } from './content.ts';
import { hashId } from './ids.ts';
import { nameKey } from './names.ts';
import { type LogRecord, type Seconds, unionOfEvents } from './record.ts';

export type PlayerEvent = { at: Seconds } & (
  | { type: 'created'; name: string }
  | { type: 'renamed'; name: string }
);

export type Player = LogRecord<PlayerEvent>;

export function playerName(player: Player): string {
  const renamed = player.events.findLast((event) => event.type === 'renamed');
  return (renamed ?? player.events[0])?.name ?? '';
}

/** Ids come from names, so two phones or tabs that each meet "Anna" agree on who she is. */
export function playerIdFor(name: string, attempt = 0): string {
  return hashId(attempt === 0 ? nameKey(name) : `${nameKey(name)}\n${attempt}`);
}

export function findOrCreatePlayer(
  known: ReadonlyMap<string, Player>,
  name: string,
  at: Seconds,
): Player {
  const key = nameKey(name);
  const [found] = [...known.values()]
    .filter((player) => nameKey(playerName(player)) === key)
    .sort((a, b) => compareText(a.id, b.id));
  if (found) return found;

  // The plain id is taken when its owner has since been renamed.
  let attempt = 0;
  while (known.has(playerIdFor(name, attempt))) attempt += 1;
  return { id: playerIdFor(name, attempt), events: [{ type: 'created', at, name }] };
}

/** The union of both logs. Each device may have created the player; the earliest stands. */
export function mergePlayer(known: Player | undefined, incoming: Player): Player {
  const events = unionOfEvents(known?.events ?? [], incoming.events);
  const created = events.filter((event) => event.type === 'created').slice(0, 1);
  const later = events.filter((event) => event.type !== 'created');
  return { id: incoming.id, events: [...created, ...later] };
}
