import * as v from 'valibot';
import { K_BOUNDS, RATING_BOUNDS } from '../../club/limits.ts';
import { LISTED_STATUSES } from '../../club/listed-status.ts';
import type { Result } from '../../core/result.ts';
import {
  countSchema,
  positionedSchema as event,
  idSchema,
  sideSchema,
  timeSchema,
  wholeNumber,
} from '../../core/schemas.ts';
import { IMPORT_KINDS, type ImportLog } from '../import-log.ts';
import { importFromFormat1 } from '../migrations/format-1.ts';
import type { Unreadable } from '../version.ts';
import { parseRecord } from './parse.ts';

const ids = v.array(idSchema);
const player = idSchema;

function changed<Value>(value: v.GenericSchema<Value>): Record<'before' | 'after', typeof value> {
  return { before: value, after: value };
}

const rating = wholeNumber(RATING_BOUNDS.min, RATING_BOUNDS.max);
const numbers = v.array(wholeNumber(-1_000_000, 1_000_000));
const text = v.exactOptional(v.string());

const facts = v.strictObject({
  sides: v.exactOptional(v.array(ids)),
  ending: v.exactOptional(
    v.strictObject({
      outcome: v.strictObject({
        places: numbers,
        scores: numbers,
        sets: v.exactOptional(v.array(numbers)),
        loners: v.exactOptional(v.array(numbers)),
      }),
      forfeiting: v.array(sideSchema),
    }),
  ),
  playedAt: v.exactOptional(timeSchema),
  rated: v.exactOptional(v.boolean()),
  isVoid: v.exactOptional(v.boolean()),
});

const row = v.strictObject({
  match: idSchema,
  row: v.exactOptional(idSchema),
  event: text,
  day: v.exactOptional(countSchema),
  time: v.exactOptional(countSchema),
  round: text,
  table: text,
});

const reading = v.strictObject({
  header: idSchema,
  layout: text,
  columns: v.exactOptional(v.array(v.nullable(v.string()))),
  game: text,
  fillsDates: v.exactOptional(v.boolean()),
  order: text,
  pairing: text,
  pairs: v.exactOptional(v.array(v.strictTuple([v.string(), v.boolean()]))),
  winningScore: v.exactOptional(countSchema),
});

/** For what format 1 did not note. */
function listOf<Item extends v.GenericSchema>(item: Item) {
  return v.optional(v.array(item), () => []);
}

const importSchema = v.pipe(
  v.strictObject({
    id: idSchema,
    events: v.array(
      v.variant('type', [
        event('imported', {
          file: v.string(),
          kind: v.picklist(IMPORT_KINDS),
          imported: countSchema,
          skipped: countSchema,
          failed: countSchema,
          matches: ids,
          players: ids,
          tournaments: ids,
          held: listOf(idSchema),
          heldPlayers: listOf(idSchema),
          heldTournaments: listOf(idSchema),
          rows: listOf(row),
          corrections: listOf(v.strictObject({ match: idSchema, ...changed(facts) })),
          replaced: listOf(v.strictObject({ match: idSchema, by: idSchema })),
          ranked: listOf(
            v.strictObject({
              player,
              game: idSchema,
              rating,
              games: countSchema,
              start: rating,
              seed: rating,
            }),
          ),
          ids: listOf(v.strictObject({ id: idSchema, player })),
          amended: v.array(v.strictObject({ tournament: idSchema, events: ids })),
          seeds: v.array(
            v.strictObject({
              player,
              game: idSchema,
              ...changed(v.nullable(rating)),
            }),
          ),
          statuses: v.array(v.strictObject({ player, ...changed(v.picklist(LISTED_STATUSES)) })),
          k: v.nullable(v.strictObject(changed(wholeNumber(K_BOUNDS.min, K_BOUNDS.max)))),
          start: v.exactOptional(v.strictObject(changed(rating))),
          reading: v.exactOptional(reading),
          names: v.array(v.strictObject({ name: v.string(), player })),
        }),
        event('undone', { deletions: listOf(idSchema) }),
        event('shared', { players: ids, tournaments: ids }),
        event('joined', { matches: v.array(v.strictObject({ match: idSchema, into: idSchema })) }),
      ]),
    ),
  }),
  v.check(({ events }) => events.findLastIndex(({ type }) => type === 'imported') === 0),
);

export function parseImport(raw: unknown): Result<ImportLog, Unreadable> {
  return parseRecord(importSchema, raw, [importFromFormat1]);
}
