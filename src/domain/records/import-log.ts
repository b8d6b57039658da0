import type { ListedStatus } from '../club/listed-status.ts';
import { compareText } from '../core/content.ts';
import type { Outcome } from '../core/match.ts';
import { nameKey } from '../core/names.ts';
import { type LogRecord, mergeLogs, type Positioned, type Seconds } from '../core/record.ts';

export const IMPORT_KINDS = ['players', 'tournaments', 'entrants', 'matches'] as const;

export type ImportKind = (typeof IMPORT_KINDS)[number];

export interface ImportCounts {
  imported: number;
  skipped: number;
  failed: number;
}

/** A value that an import changed. Undo puts it back, unless it has been changed again. */
export interface ChangedValue<Value> {
  before: Value;
  after: Value;
}

/** Where and when a row says that its match was played. A match does not keep most of this. */
export interface Occasion {
  event?: string;
  /** Since 1970, and seconds since midnight, as written. */
  day?: number;
  time?: number;
  round?: string;
  table?: string;
}

export interface RowEnding {
  outcome: Outcome;
  /** The sides that forfeited. */
  forfeiting: number[];
}

/** What a row can correct in a match. */
export interface RowFacts {
  sides?: string[][];
  ending?: RowEnding;
  playedAt?: Seconds;
  rated?: boolean;
  isVoid?: boolean;
}

export interface RowCorrection extends ChangedValue<RowFacts> {
  match: string;
}

/** An exported rating after some rated games, and the starting rating that was set to give it. */
export interface ImportedRanking {
  player: string;
  game: string;
  rating: number;
  games: number;
  /** The starting rating that those games most likely began from. */
  start: number;
  seed: number;
}

/** All that an import did, which is what undoing it needs, and what later files are held against. */
export interface ImportEffects {
  /** The ids of the records that it made. */
  matches: string[];
  players: string[];
  tournaments: string[];
  /** Those that it found here already. They stay for as long as it does. */
  held: string[];
  heldPlayers: string[];
  heldTournaments: string[];
  /** The rows that made or corrected a match, or all of a file without dates. `row` is a row's id, where the match has another. */
  rows: ({ match: string; row?: string } & Occasion)[];
  corrections: RowCorrection[];
  /** The matches that it deleted for a corrected row with another game or number of sides. */
  replaced: { match: string; by: string }[];
  ranked: ImportedRanking[];
  /** Whom it took the player ids of an export for. */
  ids: { id: string; player: string }[];
  /** The ids of the events that it added to a tournament that was there before. */
  amended: { tournament: string; events: string[] }[];
  seeds: ({ player: string; game: string } & ChangedValue<number | null>)[];
  statuses: ({ player: string } & ChangedValue<ListedStatus>)[];
  k: ChangedValue<number> | null;
  /** The club's starting rating. */
  start?: ChangedValue<number>;
  /** The near names that the user confirmed. */
  names: { name: string; player: string }[];
}

export function noEffects(): ImportEffects {
  return {
    ...{
      matches: [],
      players: [],
      tournaments: [],
      held: [],
      heldPlayers: [],
      heldTournaments: [],
    },
    ...{ rows: [], corrections: [], replaced: [], ranked: [], ids: [] },
    ...{ amended: [], seeds: [], statuses: [], k: null, names: [] },
  };
}

/** What the user chose about how a file of results is read. The next with its header is read alike. */
export interface SheetReading {
  /** A hash of the header. */
  header: string;
  layout?: string;
  columns?: (string | null)[];
  game?: string;
  fillsDates?: boolean;
  order?: string;
  pairing?: string;
  pairs?: [question: string, isSeveral: boolean][];
  winningScore?: number;
}

export interface ImportedEvent extends Positioned, ImportCounts, ImportEffects {
  type: 'imported';
  file: string;
  kind: ImportKind;
  reading?: SheetReading;
}

/** A match that turned out to be one that another phone has under another id. */
export interface JoinedEvent {
  match: string;
  into: string;
}

type ImportChange =
  /** `deletions` are the events by which that deleted players and tournaments. */
  | { type: 'undone'; deletions: string[] }
  /** A phone that had never seen the import had these of its records too. */
  | { type: 'shared'; players: string[]; tournaments: string[] }
  | { type: 'joined'; matches: JoinedEvent[] };

export type ImportEvent = ImportedEvent | (ImportChange & Positioned);

/** The first event is `imported`. */
export type ImportLog = LogRecord<ImportEvent>;

export function importOf({ id, events: [first] }: ImportLog): ImportedEvent {
  if (first?.type !== 'imported') throw new Error(`Import ${id} has no beginning`);
  return first;
}

function withJoined(imported: ImportedEvent, joined: readonly JoinedEvent[]): ImportedEvent {
  const ids = new Map(joined.map(({ match, into }) => [match, into]));
  const idFor = (id: string): string => ids.get(id) ?? id;
  return {
    ...imported,
    matches: imported.matches.map(idFor),
    held: imported.held.map(idFor),
    rows: imported.rows.map((one) =>
      ids.has(one.match) ? { row: one.match, ...one, match: idFor(one.match) } : one,
    ),
    corrections: imported.corrections.map((one) => ({ ...one, match: idFor(one.match) })),
  };
}

/** What it did, with each match under the id that it has now. */
export function effectsOf(log: ImportLog): ImportedEvent {
  const joins = log.events.flatMap((event) => (event.type === 'joined' ? [event.matches] : []));
  return joins.reduce(withJoined, importOf(log));
}

export function joinsIn(logs: readonly ImportLog[]): JoinedEvent[] {
  return logs.flatMap(({ events }) =>
    events.flatMap((one) => (one.type === 'joined' ? one.matches : [])),
  );
}

/** Gives the id under which a match lives on after these joins. */
export function followJoins(joins: readonly JoinedEvent[]): (match: string) => string {
  const next = new Map(joins.map(({ match, into }) => [match, into]));
  return (match) => {
    const passed = new Set([match]);
    // A set takes in what is added to it while it is gone through, and nothing twice.
    for (const id of passed) passed.add(next.get(id) ?? id);
    return [...passed].at(-1) ?? match;
  };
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
  const seated = (facts: RowFacts): RowFacts =>
    facts.sides ? { ...facts, sides: facts.sides.map((ids) => ids.map(idFor)) } : facts;
  const first: ImportedEvent = {
    ...imported,
    players: imported.players.map(idFor),
    heldPlayers: imported.heldPlayers.map(idFor),
    corrections: imported.corrections.map(({ match, before, after }) => ({
      match,
      before: seated(before),
      after: seated(after),
    })),
    ranked: mapped(imported.ranked),
    ids: mapped(imported.ids),
    seeds: mapped(imported.seeds),
    statuses: mapped(imported.statuses),
    names: mapped(imported.names),
  };
  const later = log.events
    .slice(1)
    .map((event) =>
      event.type === 'shared' ? { ...event, players: event.players.map(idFor) } : event,
    );
  return { id: log.id, events: [first, ...later] };
}

export function oldestFirst(logs: readonly ImportLog[]): ImportedEvent[] {
  return logs.map(effectsOf).sort((a, b) => a.position - b.position || compareText(a.id, b.id));
}

/** The oldest first. */
export function inForce(logs: readonly ImportLog[]): ImportedEvent[] {
  return oldestFirst(logs.filter((log) => !isUndone(log)));
}

/** The player that each confirmed spelling stands for, by its `nameKey`. The latest answer counts. */
export function rememberedNames(logs: readonly ImportLog[]): Map<string, string> {
  return new Map(
    inForce(logs).flatMap(({ names }) => names.map(({ name, player }) => [nameKey(name), player])),
  );
}

const HELD = { matches: 'held', players: 'heldPlayers', tournaments: 'heldTournaments' } as const;

export function sharedIds(logs: readonly ImportLog[], kind: 'players' | 'tournaments'): string[] {
  return logs.flatMap(({ events }) =>
    events.flatMap((one) => (one.type === 'shared' ? one[kind] : [])),
  );
}

/** What an import in force has brought or found, or another phone has too. No undo takes these. */
export function heldIds(logs: readonly ImportLog[], kind: keyof typeof HELD): Set<string> {
  const held = inForce(logs).flatMap((imported) => imported[kind].concat(imported[HELD[kind]]));
  return new Set(kind === 'matches' ? held : held.concat(sharedIds(logs, kind)));
}

/** What an undo took away may be imported again. What somebody deleted by hand stays deleted. */
export function undoneIds(logs: readonly ImportLog[], kind: keyof typeof HELD): Set<string> {
  const ids = new Set(logs.filter(isUndone).flatMap((log) => effectsOf(log)[kind]));
  for (const id of ids.size > 0 ? heldIds(logs, kind) : []) ids.delete(id);
  return ids;
}
