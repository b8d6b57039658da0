import {
  type ClubSettings,
  mergeSettings,
  type SettingsLog,
  settingsOf,
} from '../club/settings.ts';
import { type MatchSummary, summarise } from '../club/summary.ts';
import {
  type Attempt,
  isAttemptDeleted,
  mapAttemptPlayers,
  mergeAttempt,
} from '../core/attempt.ts';
import { foldWith, type MatchView } from '../core/fold.ts';
import type { RulesLookup } from '../core/game.ts';
import { type Match, mapMatchPlayers } from '../core/match.ts';
import { mergeMatch } from '../core/merge.ts';
import {
  mapPlayerIds,
  mergePlayer,
  type Player,
  type PlayerStatus,
  playerStatus,
} from '../core/player.ts';
import type { Result } from '../core/result.ts';
import { type TournamentState, tournamentState } from '../tournaments/state.ts';
import {
  mapTournamentPlayers,
  mergeTournament,
  type Tournament,
} from '../tournaments/tournament.ts';
import { type ImportLog, isUndone, mapImportPlayers, mergeImport } from './import-log.ts';
import { parseAttempt } from './schemas/attempt.ts';
import { parseSettings } from './schemas/club.ts';
import { parseImport } from './schemas/import.ts';
import { parseMatch } from './schemas/match.ts';
import { parsePlayer } from './schemas/player.ts';
import { parseTournament } from './schemas/tournament.ts';
import type { Unreadable } from './version.ts';

/** The least that a summary says: whether the record is still there for the user. */
interface RecordSummary {
  standing: string;
}

interface KindTypes {
  player: { log: Player; state: PlayerStatus; summary: RecordSummary };
  club: { log: SettingsLog; state: ClubSettings; summary: RecordSummary };
  tournament: { log: Tournament; state: TournamentState; summary: RecordSummary };
  import: { log: ImportLog; state: { undone: boolean }; summary: RecordSummary };
  match: { log: Match; state: MatchView; summary: MatchSummary };
  practice: { log: Attempt; state: { deleted: boolean }; summary: RecordSummary };
}

export type KindName = keyof KindTypes;
export type RecordOf<K extends KindName> = KindTypes[K]['log'];

interface RecordKind<K extends KindName> {
  /** Where a backup keeps them. */
  field: string;
  /** There is only one, so a backup holds it and not a list. */
  single?: true;
  /** Checks a stored or received record against its schema, and upgrades an older format. */
  parse(raw: unknown, rulesFor: RulesLookup): Result<RecordOf<K>, Unreadable>;
  fold(log: RecordOf<K>, rulesFor: RulesLookup): KindTypes[K]['state'];
  /** Gives the same result in any order, and when repeated. */
  merge(known: RecordOf<K> | undefined, incoming: RecordOf<K>, rulesFor: RulesLookup): RecordOf<K>;
  summarise(state: KindTypes[K]['state']): KindTypes[K]['summary'];
  mapPlayers(log: RecordOf<K>, idFor: (player: string) => string): RecordOf<K>;
}

/** Every kind of shared record. Storage, backups and links go through this list. */
export const RECORD_KINDS: { [K in KindName]: RecordKind<K> } = {
  player: {
    field: 'players',
    parse: parsePlayer,
    fold: playerStatus,
    merge: mergePlayer,
    summarise: (standing) => ({ standing }),
    mapPlayers: mapPlayerIds,
  },
  club: {
    field: 'club',
    single: true,
    parse: parseSettings,
    fold: settingsOf,
    merge: mergeSettings,
    summarise: () => ({ standing: 'active' }),
    mapPlayers: (log) => log,
  },
  tournament: {
    field: 'tournaments',
    parse: parseTournament,
    fold: (log) => tournamentState(log),
    merge: mergeTournament,
    summarise: ({ deleted }) => ({ standing: deleted ? 'deleted' : 'active' }),
    mapPlayers: mapTournamentPlayers,
  },
  import: {
    field: 'imports',
    parse: parseImport,
    fold: (log) => ({ undone: isUndone(log) }),
    merge: mergeImport,
    summarise: ({ undone }) => ({ standing: undone ? 'deleted' : 'active' }),
    mapPlayers: mapImportPlayers,
  },
  match: {
    field: 'matches',
    parse: parseMatch,
    fold: (log, rulesFor) => foldWith(rulesFor, log),
    merge: mergeMatch,
    summarise,
    mapPlayers: mapMatchPlayers,
  },
  practice: {
    field: 'practice',
    parse: parseAttempt,
    fold: (log) => ({ deleted: isAttemptDeleted(log) }),
    merge: mergeAttempt,
    summarise: ({ deleted }) => ({ standing: deleted ? 'deleted' : 'active' }),
    mapPlayers: mapAttemptPlayers,
  },
};

export const KIND_NAMES = Object.keys(RECORD_KINDS) as KindName[];

export function isKind(name: string): name is KindName {
  return Object.hasOwn(RECORD_KINDS, name);
}

export type ClubKind = Exclude<KindName, 'practice'>;

/** Whether a club on a server can hold it. Practice stays in the device's own space. */
export function isClubKind(name: string): name is ClubKind {
  return isKind(name) && name !== 'practice';
}

export function summaryOf<K extends KindName>(
  kind: K,
  log: RecordOf<K>,
  rulesFor: RulesLookup,
): KindTypes[K]['summary'] {
  return RECORD_KINDS[kind].summarise(RECORD_KINDS[kind].fold(log, rulesFor));
}

/** Some records of each kind. */
export type Records = { [K in KindName]: RecordOf<K>[] };

export function recordsBy(make: <K extends KindName>(kind: K) => RecordOf<K>[]): Records {
  return Object.fromEntries(KIND_NAMES.map((kind) => [kind, make(kind)])) as Records;
}

export function someRecords(some: Partial<Records> = {}): Records {
  return { ...recordsBy(() => []), ...some };
}

export function addRecord<K extends KindName>(records: Records, kind: K, log: RecordOf<K>): void {
  records[kind].push(log);
}

export function byId<Item extends { id: string }>(items: readonly Item[]): Map<string, Item> {
  return new Map(items.map((item) => [item.id, item]));
}

/** Each record once. */
export function mergeRecords(all: readonly Records[], rulesFor: RulesLookup): Records {
  return recordsBy((kind) => {
    const merged = new Map<string, RecordOf<typeof kind>>();
    for (const log of all.flatMap((records) => records[kind])) {
      const known = merged.get(log.id);
      merged.set(log.id, known ? RECORD_KINDS[kind].merge(known, log, rulesFor) : log);
    }
    return [...merged.values()];
  });
}
