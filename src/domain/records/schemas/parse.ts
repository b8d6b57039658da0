import * as v from 'valibot';
import { ok, type Result, refuse } from '../../core/result.ts';
import { type Migration, type Unreadable, upgrade } from '../version.ts';

/** A field or a kind of event that this release has never heard of. */
function isUnknownToUs(issue: v.BaseIssue<unknown>): boolean {
  const unknownField = issue.type === 'strict_object' && issue.expected === 'never';
  const unknownKind = issue.type === 'variant' && issue.expected !== 'Object';
  return unknownField || (unknownKind && typeof issue.input === 'string');
}

export function parseRecord<Value>(
  schema: v.GenericSchema<unknown, Value>,
  raw: unknown,
  migrations: readonly Migration[],
): Result<Value, Unreadable> {
  const current = upgrade(raw, migrations);
  if (!current.ok) return current;
  const parsed = v.safeParse(schema, current.value);
  if (parsed.success) return ok(parsed.output);
  return refuse(parsed.issues.some(isUnknownToUs) ? 'newer' : 'damaged');
}
