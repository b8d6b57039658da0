import * as v from 'valibot';
import { getField } from '../core/content.ts';
import type { RulesLookup } from '../core/game.ts';
import type { Seconds } from '../core/record.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { idSchema, timeSchema } from '../core/schemas.ts';
import {
  addRecord,
  isKind,
  KIND_NAMES,
  RECORD_KINDS,
  type Records,
  someRecords,
} from '../records/kinds.ts';
import { migrateRecords } from '../records/migrations/migrate-records.ts';
import { FORMAT_VERSION, type Unreadable } from '../records/version.ts';
import { parseSavedRules, type SavedGameRules } from './saved-rules.ts';
import type { SavedSession } from './saved-session.ts';
import { describeUnread, type UnreadRecord } from './unread.ts';

export interface Backup {
  records: Records;
  savedRules: SavedGameRules[];
  sessions: SavedSession[];
  /** What the device that saved it could not read. */
  unread: UnreadRecord[];
}

/** A record of the file that cannot be read. The rest of the file can be restored without it. */
export interface BadRecord extends UnreadRecord {
  why: Unreadable;
}

export interface ParsedBackup extends Backup {
  bad: BadRecord[];
}

export type BackupProblem = 'empty' | 'cutOff' | 'notABackup' | 'newer';

const APP = 'fifty';

const list = v.optional(v.array(v.unknown()), []);

const envelopeSchema = v.looseObject({
  format: v.pipe(v.number(), v.integer(), v.minValue(1)),
  players: v.array(v.unknown()),
  matches: v.array(v.unknown()),
  tournaments: list,
  imports: list,
  practice: list,
  savedRules: list,
  sessions: list,
  unread: v.optional(
    v.array(v.object({ key: v.string(), value: v.optional(v.unknown(), null) })),
    [],
  ),
});

const sessionSchema = v.object({
  id: idSchema,
  startedAt: timeSchema,
  lastPlayedAt: timeSchema,
  matches: v.array(idSchema),
  isOpen: v.exactOptional(v.literal(true)),
});

export function makeBackup(backup: Backup, savedAt: Seconds): string {
  const { records, savedRules, sessions, unread } = backup;
  const fields = [
    ...KIND_NAMES.map((kind) => {
      const { field, single } = RECORD_KINDS[kind];
      return [field, single ? records[kind][0] : records[kind]] as const;
    }),
    ...Object.entries({ savedRules, sessions }),
  ];
  const lines = fields.flatMap(([name, value]) =>
    value ? `"${name}":${JSON.stringify(value)},\n` : [],
  );
  return `{"app":"${APP}","format":${FORMAT_VERSION},"savedAt":${savedAt},
${lines.join('')}"unread":[${unread.map(describeUnread).join(',')}]}\n`;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Adds a record in the form in which it is stored, or says why it cannot be read. */
export function takeRecord(
  records: Records,
  { key, value }: UnreadRecord,
  rulesFor: RulesLookup,
): Unreadable | null {
  const [kind = ''] = key.split(':');
  if (!isKind(kind)) return 'damaged';
  const parsed = RECORD_KINDS[kind].parse(value, rulesFor);
  if (parsed.ok) addRecord(records, kind, parsed.value);
  return parsed.ok ? null : parsed.code;
}

/** Reads a backup that has been through `JSON.parse`. */
export function readBackup(
  json: unknown,
  rulesFor: RulesLookup,
): Result<ParsedBackup, BackupProblem> {
  const claimed = getField(json, 'format');
  if (typeof claimed === 'number' && claimed > FORMAT_VERSION) return refuse('newer');
  const envelope = v.safeParse(envelopeSchema, json);
  if (!envelope.success) return refuse('cutOff');
  const file = envelope.output;

  const records = someRecords();
  const bad: BadRecord[] = [];
  for (const kind of KIND_NAMES) {
    const { field, single } = RECORD_KINDS[kind];
    const found = file[field];
    const raws = single ? [found].filter((raw) => raw !== undefined) : (found as unknown[]);
    raws.forEach((raw, position) => {
      const id = getField(raw, 'id');
      const key = `${kind}:${v.is(idSchema, id) ? id : `#${position + 1}`}`;
      const record = { key, value: { ...Object(raw), format: file.format } };
      const why = takeRecord(records, record, rulesFor);
      if (why) bad.push({ ...record, why });
    });
  }
  const savedRules = file.savedRules.flatMap((value, position) => {
    const saved = parseSavedRules(value, rulesFor);
    if (!saved.ok) bad.push({ key: `rules:#${position + 1}`, value, why: saved.code });
    return saved.ok ? saved.value : [];
  });
  // What the release that wrote the file could not read, this one may.
  const unread = file.unread.filter((record) => takeRecord(records, record, rulesFor) !== null);
  return ok({
    records: file.format === 1 ? migrateRecords(records, file.imports, rulesFor) : records,
    savedRules,
    // The games of a damaged session are filed by when they were played.
    sessions: file.sessions.filter((session) => v.is(sessionSchema, session)),
    unread,
    bad,
  });
}

export function parseBackup(
  text: string,
  rulesFor: RulesLookup,
): Result<ParsedBackup, BackupProblem> {
  const trimmed = text.trim();
  if (trimmed === '') return refuse('empty');
  const json = parseJson(trimmed);
  if (json === undefined)
    return refuse(/^\{\s*"app":\s*"fifty"/.test(trimmed) ? 'cutOff' : 'notABackup');
  return getField(json, 'app') === APP ? readBackup(json, rulesFor) : refuse('notABackup');
}
