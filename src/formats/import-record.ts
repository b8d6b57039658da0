import * as v from 'valibot';
import { K_BOUNDS, RATING_BOUNDS } from '../club/limits.ts';
import type { Result } from '../core/result.ts';
import { countSchema, positionedSchema as event, idSchema, wholeNumber } from '../core/schemas.ts';
import { type ImportLog, KINDS } from '../sheets/import-log.ts';
import { importFromFormat1 } from './format-1.ts';
import { parseRecord } from './parse-record.ts';
import type { Unreadable } from './version.ts';

const ids = v.array(idSchema);
const player = idSchema;

function changed<Value>(value: v.GenericSchema<Value>): Record<'before' | 'after', typeof value> {
  return { before: value, after: value };
}

const importSchema = v.pipe(
  v.strictObject({
    id: idSchema,
    events: v.array(
      v.variant('type', [
        event('imported', {
          file: v.string(),
          kind: v.picklist(KINDS),
          imported: countSchema,
          skipped: countSchema,
          failed: countSchema,
          matches: ids,
          players: ids,
          tournaments: ids,
          amended: v.array(v.strictObject({ tournament: idSchema, events: ids })),
          seeds: v.array(
            v.strictObject({
              player,
              game: idSchema,
              ...changed(v.nullable(wholeNumber(RATING_BOUNDS.min, RATING_BOUNDS.max))),
            }),
          ),
          statuses: v.array(
            v.strictObject({ player, ...changed(v.picklist(['active', 'archived', 'deleted'])) }),
          ),
          k: v.nullable(v.strictObject(changed(wholeNumber(K_BOUNDS.min, K_BOUNDS.max)))),
          names: v.array(v.strictObject({ name: v.string(), player })),
        }),
        event('undone', {}),
      ]),
    ),
  }),
  v.check(({ events }) => events.findLastIndex(({ type }) => type === 'imported') === 0),
);

export function parseImport(raw: unknown): Result<ImportLog, Unreadable> {
  return parseRecord(importSchema, raw, [importFromFormat1]);
}
