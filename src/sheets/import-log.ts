import { nameKey } from '../core/names.ts';
import type { PlayerStatus } from '../core/player.ts';
import { compareEvents, type LogRecord, mergeLogs, type Positioned } from '../core/record.ts';

export const KINDS = ['players', 'tournaments', 'entrants', 'matches'] as const;

export type Kind = (typeof KINDS)[number];

export interface Counts {
  imported: number;
  skipped: number;
  failed: number;
}

/** A value that an import changed. Undo puts it back, unless it has been changed again. */
export interface Changed<Value> {
  before: Value;
  after: Value;
}

/** All that an import did, which is what undoing it needs. */
export interface Traces {
  /** The ids of the records that it made. */
  matches: string[];
  players: string[];
  tournaments: string[];
  /** The ids of the events that it added to a tournament that was there before. */
  amended: { tournament: string; events: string[] }[];
  seeds: ({ player: string; game: string } & Changed<number | null>)[];
  statuses: ({ player: string } & Changed<PlayerStatus>)[];
  k: Changed<number> | null;
  /** The near names that the user confirmed. */
  names: { name: string; player: string }[];
}

export type Imported = { type: 'imported'; file: string; kind: Kind } & Positioned &
  Counts &
  Traces;

export type ImportEvent = Imported | ({ type: 'undone' } & Positioned);

/** The first event is `imported`. */
export type ImportLog = LogRecord<ImportEvent>;

export function importOf({ id, events: [first] }: ImportLog): Imported {
  if (first?.type !== 'imported') throw new Error(`Import ${id} has no beginning`);
  return first;
}

export function isUndone({ events }: ImportLog): boolean {
  return events.some(({ type }) => type === 'undone');
}

export function mergeImport(known: ImportLog | undefined, incoming: ImportLog): ImportLog {
  return mergeLogs(known, incoming, 'imported');
}

export function mapImportPlayers(log: ImportLog, idFor: (player: string) => string): ImportLog {
  const imported = importOf(log);
  const mapped = <Item extends { player: string }>(items: Item[]): Item[] =>
    items.map((item) => ({ ...item, player: idFor(item.player) }));
  const first: Imported = {
    ...imported,
    players: imported.players.map(idFor),
    seeds: mapped(imported.seeds),
    statuses: mapped(imported.statuses),
    names: mapped(imported.names),
  };
  return { id: log.id, events: [first, ...log.events.slice(1)] };
}

function inForce(logs: readonly ImportLog[]): Imported[] {
  return logs.filter((log) => !isUndone(log)).map(importOf);
}

/** The player that each confirmed spelling stands for, by its `nameKey`. The latest word counts. */
export function rememberedNames(logs: readonly ImportLog[]): Map<string, string> {
  const confirming = inForce(logs).filter(({ names }) => names.length > 0);
  return new Map(
    confirming
      .sort(compareEvents)
      .flatMap(({ names }) => names.map(({ name, player }) => [nameKey(name), player])),
  );
}

/** What an undo took away may be imported again. What somebody deleted by hand stays deleted. */
export function undoneIds(
  logs: readonly ImportLog[],
  kind: 'matches' | 'players' | 'tournaments',
): Set<string> {
  const ids = new Set(logs.filter(isUndone).flatMap((log) => importOf(log)[kind]));
  for (const imported of inForce(logs)) for (const id of imported[kind]) ids.delete(id);
  return ids;
}

/** The matches that an import in force has brought, which undoing another must not take away. */
export function heldMatches(logs: readonly ImportLog[]): Set<string> {
  return new Set(inForce(logs).flatMap(({ matches }) => matches));
}
