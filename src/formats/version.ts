import { peek } from '../core/content.ts';
import { ok, type Result, refuse } from '../core/result.ts';

/** The version of stored records and of backups. */
export const FORMAT = 1;

/** `newer` data is sound but beyond this release, and must be left exactly as it is. */
export type Unreadable = 'damaged' | 'newer';

export type RecordKind =
  'match' | 'player' | 'club' | 'tournament' | 'import' | 'session' | 'index';

export type Migration = (kind: RecordKind, record: object) => object;

/** The step at index n takes a record from format n + 1 to n + 2. Each format needs fixtures. */
export const MIGRATIONS: readonly Migration[] = [];

export function stamp<Value extends object>(value: Value): Value & { format: number } {
  return { format: FORMAT, ...value };
}

/** Takes the version stamp off a stored record, and brings the record up to date. */
export function upgrade(
  kind: RecordKind,
  raw: unknown,
  migrations: readonly Migration[] = MIGRATIONS,
): Result<object, Unreadable> {
  const format = peek(raw, 'format');
  if (typeof format !== 'number' || !Number.isInteger(format) || format < 1) {
    return refuse('damaged');
  }
  if (format > migrations.length + 1) return refuse('newer');
  const { format: _stamp, ...record } = raw as { format: number };
  try {
    return ok(migrations.slice(format - 1).reduce<object>((old, step) => step(kind, old), record));
  } catch {
    return refuse('damaged');
  }
}
