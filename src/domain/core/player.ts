import { compareText } from './content.ts';
import { type Look, lookFromName } from './look.ts';
import { type LogRecord, mergeLogs, type Positioned } from './record.ts';

export type PlayerChange =
  | { type: 'renamed'; name: string }
  | { type: 'styled'; look: Look }
  | { type: 'archived' }
  | { type: 'reinstated' }
  | { type: 'deleted' }
  | { type: 'restored' }
  | { type: 'madeMember' }
  | { type: 'madeGuest' }
  /** This player is the same person as another, whose name stands for both. */
  | { type: 'merged'; into: string }
  | { type: 'separated' }
  /** A starting rating in one game; null goes back to the club's. */
  | { type: 'seeded'; game: string; rating: number | null };

export type PlayerEvent = Positioned &
  (
    | {
        type: 'created';
        name: string;
        look?: Look;
        demo?: true;
        guest?: true;
        /** Format 1 made the id from the name, so another device may have it for somebody else. */
        idFromName?: true;
      }
    | PlayerChange
  );

export type Player = LogRecord<PlayerEvent>;

export type PlayerStatus = 'active' | 'archived' | 'deleted';

type PlayerMap = ReadonlyMap<string, Player>;

export function playerName({ events }: Player): string {
  return events.findLast((event) => 'name' in event)?.name ?? '';
}

/** A colour that the app handed out. No edit has position 0, since it follows the opening. */
export function isDealt({ type, position }: PlayerEvent): boolean {
  return type === 'styled' && position === 0;
}

/** A dealt colour yields to any other, which another device may have had all along. */
export function givenLook({ events }: Player): Look | undefined {
  const looks = events.filter((event): event is PlayerEvent & { look: Look } => 'look' in event);
  return (looks.findLast((event) => !isDealt(event)) ?? looks[0])?.look;
}

export function lookOf(player: Player): Look {
  // By the first name, so that a rename keeps the colour.
  return givenLook(player) ?? lookFromName(player.events.find((one) => 'name' in one)?.name ?? '');
}

function latestOf({ events }: Player, ...types: PlayerEvent['type'][]): PlayerEvent | undefined {
  return events.findLast(({ type }) => types.includes(type));
}

export function playerStatus(player: Player): PlayerStatus {
  if (latestOf(player, 'deleted', 'restored')?.type === 'deleted') return 'deleted';
  return latestOf(player, 'archived', 'reinstated')?.type === 'archived' ? 'archived' : 'active';
}

export function isDemo({ events: [first] }: Player): boolean {
  return first?.type === 'created' && first.demo === true;
}

/** A guest plays and is rated like anybody, but is in neither the rankings nor the directory. */
export function isGuest(player: Player): boolean {
  const latest = latestOf(player, 'created', 'madeMember', 'madeGuest');
  return latest?.type === 'created' ? latest.guest === true : latest?.type === 'madeGuest';
}

export function mergedInto(player: Player): string | undefined {
  const latest = latestOf(player, 'merged', 'separated');
  return latest?.type === 'merged' ? latest.into : undefined;
}

function editsTo({ events }: Player): number {
  return events.filter((one) => one.type !== 'merged' && one.type !== 'separated' && !isDealt(one))
    .length;
}

/** A player, the one that they were merged into, and so on. The last stands for them all. */
function mergeChain(known: PlayerMap, id: string): Player[] {
  const chain: Player[] = [];
  for (let next = known.get(id); next; next = known.get(mergedInto(next) ?? '')) {
    // Two phones can merge a pair in opposite directions. The record that has been edited most
    // then stands, so that a rename is not lost, and of equals the lowest id.
    if (chain.includes(next)) {
      const loop = chain.splice(chain.indexOf(next));
      return [...chain, ...loop.sort((a, b) => editsTo(a) - editsTo(b) || compareText(b.id, a.id))];
    }
    chain.push(next);
  }
  return chain;
}

/** The player whose name is shown for an id, once merges are followed. */
export function personOf(known: PlayerMap, id: string): Player | undefined {
  return mergeChain(known, id).at(-1);
}

export function withMergeTargets(known: PlayerMap, ids: readonly string[]): Player[] {
  return [...new Set([...new Set(ids)].flatMap((id) => mergeChain(known, id)))];
}

export function mergePlayer(known: Player | undefined, incoming: Player): Player {
  return mergeLogs(known, incoming, 'created');
}

export function mapPlayerIds({ id, events }: Player, idFor: (player: string) => string): Player {
  const mapEvent = (event: PlayerEvent): PlayerEvent =>
    event.type === 'merged' ? { ...event, into: idFor(event.into) } : event;
  return { id: idFor(id), events: events.map(mapEvent) };
}

/** Gives the id that stands for a player, who may have been merged with another. */
export type PersonOf = (player: string) => string;
