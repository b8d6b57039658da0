import * as v from 'valibot';
import { MAX_NAME_CODE_UNITS } from '../core/names.ts';
import type { Player } from '../core/player.ts';
import type { Result } from '../core/result.ts';
import { idSchema, timeSchema } from '../core/schemas.ts';
import { parseRecord } from './parse-record.ts';
import type { Unreadable } from './version.ts';

const named = {
  at: timeSchema,
  name: v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_NAME_CODE_UNITS)),
};

const playerSchema = v.pipe(
  v.strictObject({
    id: idSchema,
    events: v.array(
      v.variant('type', [
        v.strictObject({ type: v.literal('created'), ...named }),
        v.strictObject({ type: v.literal('renamed'), ...named }),
      ]),
    ),
  }),
  v.check(({ events }) => events[0]?.type === 'created'),
);

export function parsePlayer(raw: unknown): Result<Player, Unreadable> {
  return parseRecord('player', playerSchema, raw);
}
