import * as v from 'valibot';
import { RATING_BOUNDS } from '../club/limits.ts';
import { MAX_NAME_CODE_UNITS } from '../core/names.ts';
import type { Player } from '../core/player.ts';
import type { Result } from '../core/result.ts';
import { idSchema, timeSchema, wholeNumber } from '../core/schemas.ts';
import { parseRecord } from './parse-record.ts';
import type { Unreadable } from './version.ts';

const at = timeSchema;
const name = v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_NAME_CODE_UNITS));

const playerSchema = v.pipe(
  v.strictObject({
    id: idSchema,
    events: v.array(
      v.variant('type', [
        v.strictObject({
          type: v.literal('created'),
          at,
          name,
          demo: v.exactOptional(v.literal(true)),
        }),
        v.strictObject({ type: v.literal('renamed'), at, name }),
        v.strictObject({ type: v.literal('merged'), at, into: idSchema }),
        v.strictObject({
          type: v.literal('seeded'),
          at,
          game: idSchema,
          rating: v.nullable(wholeNumber(RATING_BOUNDS.min, RATING_BOUNDS.max)),
        }),
        v.strictObject({
          type: v.picklist(['archived', 'reinstated', 'deleted', 'restored', 'separated']),
          at,
        }),
      ]),
    ),
  }),
  v.check(({ events }) => events[0]?.type === 'created'),
);

export function parsePlayer(raw: unknown): Result<Player, Unreadable> {
  return parseRecord('player', playerSchema, raw);
}
