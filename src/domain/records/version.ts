import { getField } from '../core/content.ts';
import { ok, type Result, refuse } from '../core/result.ts';

/** The version of stored records and of backups. */
export const FORMAT_VERSION = 2;

/** `newer` data is sound but beyond this release, and must be left exactly as it is. */
export type Unreadable = 'damaged' | 'newer';

/** Takes a record from one format to the next. It may throw on a damaged one. */
export type Migration = (record: object) => object;

export function withFormatVersion<Value extends object>(value: Value): Value & { format: number } {
  return { format: FORMAT_VERSION, ...value };
}

export function formatVersionOf(raw: unknown): Result<number, Unreadable> {
  const format = getField(raw, 'format');
  if (typeof format !== 'number' || !Number.isInteger(format) || format < 1) {
    return refuse('damaged');
  }
  return format > FORMAT_VERSION ? refuse('newer') : ok(format);
}

/**
 * Takes the version stamp off a stored record, and brings the record up to date. The migration at
 * index n goes from format n + 1 to n + 2.
 */
export function upgrade(
  raw: unknown,
  migrations: readonly Migration[],
): Result<object, Unreadable> {
  const format = formatVersionOf(raw);
  if (!format.ok) return format;
  const { format: _stamp, ...record } = raw as { format: number };
  try {
    return ok(migrations.slice(format.value - 1).reduce<object>((old, step) => step(old), record));
  } catch {
    return refuse('damaged');
  }
}
