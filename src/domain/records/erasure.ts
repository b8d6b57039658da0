// Takes a person's name out of records: the one change that is not a new event. Every id stays.
import { escapeRegExp } from 'es-toolkit';
import { logsOf, type Match, withLogs } from '../core/match.ts';
import { nameKey } from '../core/names.ts';
import type { Player, PlayerEvent } from '../core/player.ts';
import type { Tournament, TournamentEvent } from '../tournaments/tournament.ts';
import { type Merge, mergeRecord } from './changes.ts';
import type { ImportEvent, ImportLog } from './import-log.ts';

export interface Erasure {
  /** Of every player record that is this person. */
  ids: readonly string[];
  /** What they are called from now on. */
  standIn: string;
  /** Whether a text has any word of any of their names. */
  mentions(text: string): boolean;
}

/** These scripts have no spaces between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;

export function erasureOf(
  ids: readonly string[],
  names: readonly string[],
  standIn: string,
): Erasure {
  // An initial alone names nobody.
  const words = names
    .map(nameKey)
    .flatMap((name) => [name, ...(name.match(/[\p{L}\p{M}]{2,}/gu) ?? [])]);
  // One more letter may follow, as in a genitive.
  const patterns = [...new Set(words)].map((word) =>
    UNSPACED.test(word) ? escapeRegExp(word) : `(?<!\\p{L})${escapeRegExp(word)}(?!\\p{L}{2})`,
  );
  const pattern = new RegExp(patterns.join('|'), 'u');
  return { ids, standIn, mentions: (text) => words.length > 0 && pattern.test(nameKey(text)) };
}

function fromPlayer({ id, events }: Player, { standIn }: Erasure): Player {
  const erase = (event: PlayerEvent): PlayerEvent => ({
    ...event,
    ...('name' in event && { name: standIn }),
    ...('look' in event && event.look && { look: { hue: event.look.hue } }),
  });
  return { id, events: events.map(erase) };
}

/** A team without a name goes by its players' names. */
function teamName(name: string | null, { mentions }: Erasure): string | null {
  return name !== null && mentions(name) ? null : name;
}

/** A `reason` is in a game's own entries, at any depth of a correction. */
function fromMatch(match: Match, erasure: Erasure): Match {
  const erase = (key: string, value: unknown): unknown => {
    if (key === 'names' && Array.isArray(value))
      return value.map((name) => teamName(name, erasure));
    return key === 'reason' && typeof value === 'string' && erasure.mentions(value)
      ? undefined
      : value;
  };
  return withLogs(match.id, JSON.parse(JSON.stringify(logsOf(match), erase)));
}

function fromTournament({ id, events }: Tournament, erasure: Erasure): Tournament {
  const erase = (event: TournamentEvent): TournamentEvent => {
    if (event.type === 'lineupChanged') return { ...event, name: teamName(event.name, erasure) };
    if (event.type !== 'entered') return event;
    const entries = event.entries.map((one) => ({ ...one, name: teamName(one.name, erasure) }));
    return { ...event, entries };
  };
  return { id, events: events.map(erase) };
}

function fromImport({ id, events }: ImportLog, { ids, mentions, standIn }: Erasure): ImportLog {
  const erase = (event: ImportEvent): ImportEvent => {
    if (event.type !== 'imported') return event;
    const { file, names, reading } = event;
    const pairs = reading?.pairs?.filter(([question]) => !mentions(question));
    return {
      ...event,
      file: mentions(file) ? standIn : file,
      names: names.filter(({ player }) => !ids.includes(player)),
      ...(reading && pairs && { reading: { ...reading, pairs } }),
    };
  };
  return { id, events: events.map(erase) };
}

export function refersTo(json: string, { ids }: Pick<Erasure, 'ids'>): boolean {
  return ids.some((id) => json.includes(`"${id}"`));
}

/** A record that does not refer to them stays as it is, since others may share a name with them. */
export function eraseFrom(change: Merge, erasure: Erasure): Merge {
  if (!refersTo(JSON.stringify(change.record), erasure)) return change;
  switch (change.kind) {
    case 'player':
      return erasure.ids.includes(change.id)
        ? mergeRecord('player', fromPlayer(change.record, erasure))
        : change;
    case 'match':
      return mergeRecord('match', fromMatch(change.record, erasure));
    case 'tournament':
      return mergeRecord('tournament', fromTournament(change.record, erasure));
    case 'import':
      return mergeRecord('import', fromImport(change.record, erasure));
    case 'club':
    case 'practice':
      return change;
  }
}

/** What a player record calls them, and how an import spelt them. */
export function namesIn(change: Merge, ids: readonly string[]): string[] {
  if (change.kind === 'player' && ids.includes(change.id)) {
    return change.record.events.flatMap((event) => ('name' in event ? event.name : []));
  }
  if (change.kind !== 'import') return [];
  return change.record.events
    .flatMap((event) => (event.type === 'imported' ? event.names : []))
    .flatMap(({ name, player }) => (ids.includes(player) ? name : []));
}
