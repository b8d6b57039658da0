import * as v from 'valibot';
import { mergeSettings, type SettingsLog } from '../club/settings.ts';
import { peek } from '../core/content.ts';
import type { RulesLookup } from '../core/game.ts';
import type { Match } from '../core/match.ts';
import type { Player } from '../core/player.ts';
import type { Seconds } from '../core/record.ts';
import { ok, refuse } from '../core/result.ts';
import type { ImportLog } from '../sheets/import-log.ts';
import type { Tournament } from '../tournaments/tournament.ts';
import { parseSettings } from './club-record.ts';
import { parseImport } from './import-record.ts';
import { parseMatch } from './match-record.ts';
import { parsePlayer } from './player-record.ts';
import { parseSavedRules, type SavedGameRules } from './saved-rules.ts';
import { parseTournament } from './tournament-record.ts';
import { describeUnread, type UnreadRecord } from './unread.ts';
import { FORMAT, type Unreadable } from './version.ts';

export interface Records {
  players: Player[];
  matches: Match[];
}

export interface Backup extends Records {
  /** Absent until a club setting has been changed. */
  club?: SettingsLog;
  /** Absent when there are none. */
  tournaments?: Tournament[];
  /** Absent when there are none, like the next. */
  imports?: ImportLog[];
  savedRules?: SavedGameRules[];
  unread: UnreadRecord[];
}

type Kind = 'player' | 'match' | 'club' | 'tournament' | 'import' | 'rules';

export type BackupProblem =
  | { code: 'empty' | 'cutOff' | 'notABackup' | 'newer' }
  | { code: 'badRecord'; why: Unreadable; kind: Kind; position: number };

export type ParsedBackup = { ok: true; value: Backup } | ({ ok: false } & BackupProblem);

const APP = 'fifty';

const envelopeSchema = v.object({
  format: v.pipe(v.number(), v.integer(), v.minValue(1)),
  players: v.array(v.unknown()),
  matches: v.array(v.unknown()),
  club: v.optional(v.unknown()),
  tournaments: v.optional(v.array(v.unknown()), []),
  imports: v.optional(v.array(v.unknown()), []),
  savedRules: v.optional(v.array(v.unknown()), []),
  unread: v.optional(
    v.array(v.object({ key: v.string(), value: v.optional(v.unknown(), null) })),
    [],
  ),
});

export function makeBackup(backup: Backup, savedAt: Seconds): string {
  const { players, matches, club, tournaments, imports, savedRules, unread } = backup;
  const lists = Object.entries({ tournaments, imports, savedRules })
    .map(([name, list]) => (list?.length ? `\n"${name}":${JSON.stringify(list)},` : ''))
    .join('');
  const settings = club ? `\n"club":${JSON.stringify(club)},` : '';
  return `{"app":"${APP}","format":${FORMAT},"savedAt":${savedAt},${settings}${lists}
"players":${JSON.stringify(players)},
"matches":${JSON.stringify(matches)},
"unread":[${unread.map(describeUnread).join(',')}]}\n`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** All or nothing: one bad record refuses the file. */
export function parseBackup(text: string, rulesFor: RulesLookup): ParsedBackup {
  const trimmed = text.trim();
  if (trimmed === '') return refuse('empty');
  const json = parseJson(trimmed);
  if (json === undefined)
    return refuse(/^\{\s*"app":\s*"fifty"/.test(trimmed) ? 'cutOff' : 'notABackup');
  if (peek(json, 'app') !== APP) return refuse('notABackup');
  const claimed = peek(json, 'format');
  if (typeof claimed === 'number' && claimed > FORMAT) return refuse('newer');
  const envelope = v.safeParse(envelopeSchema, json);
  if (!envelope.success) return refuse('cutOff');

  const { format, players, matches, club, tournaments, imports, savedRules, unread } =
    envelope.output;
  const backup: Backup = { players: [], matches: [], unread: [] };
  const stamped = (record: unknown): object => ({ ...Object(record), format });
  for (const [index, raw] of players.entries()) {
    const player = parsePlayer(stamped(raw));
    if (!player.ok) return badRecord(player.code, 'player', index);
    backup.players.push(player.value);
  }
  for (const [index, raw] of matches.entries()) {
    const match = parseMatch(stamped(raw), rulesFor);
    if (!match.ok) return badRecord(match.code, 'match', index);
    backup.matches.push(match.value);
  }
  if (club !== undefined) {
    const settings = parseSettings(stamped(club));
    if (!settings.ok) return badRecord(settings.code, 'club', 0);
    backup.club = settings.value;
  }
  const held: Tournament[] = [];
  for (const [index, raw] of tournaments.entries()) {
    const tournament = parseTournament(stamped(raw), rulesFor);
    if (!tournament.ok) return badRecord(tournament.code, 'tournament', index);
    held.push(tournament.value);
  }
  for (const [index, raw] of imports.entries()) {
    const log = parseImport(stamped(raw));
    if (!log.ok) return badRecord(log.code, 'import', index);
    backup.imports = [...(backup.imports ?? []), log.value];
  }
  for (const [index, raw] of savedRules.entries()) {
    const saved = parseSavedRules(raw, rulesFor);
    if (!saved.ok) return badRecord(saved.code, 'rules', index);
    backup.savedRules = [...(backup.savedRules ?? []), saved.value];
  }
  // What the release that wrote the file could not read, this one may.
  for (const record of unread) {
    const [match, player] = [parseMatch(record.value, rulesFor), parsePlayer(record.value)];
    const settings = parseSettings(record.value);
    const tournament = parseTournament(record.value, rulesFor);
    const log = parseImport(record.value);
    if (match.ok) backup.matches.push(match.value);
    else if (log.ok) backup.imports = [...(backup.imports ?? []), log.value];
    else if (tournament.ok) held.push(tournament.value);
    else if (player.ok) backup.players.push(player.value);
    else if (settings.ok) backup.club = mergeSettings(backup.club, settings.value);
    else backup.unread.push(record);
  }
  return ok(held.length > 0 ? { ...backup, tournaments: held } : backup);
}

function badRecord(why: Unreadable, kind: Kind, index: number): ParsedBackup {
  return { ok: false, code: 'badRecord', why, kind, position: index + 1 };
}
