import * as v from 'valibot';
import { RATING_BOUNDS } from '../../club/limits.ts';
import { MAX_EMOJI_CODE_UNITS, MAX_PHOTO_LENGTH } from '../../core/look.ts';
import { MAX_NAME_CODE_UNITS } from '../../core/names.ts';
import type { Player } from '../../core/player.ts';
import type { Result } from '../../core/result.ts';
import { positionedSchema as event, idSchema, wholeNumber } from '../../core/schemas.ts';
import { playerFromFormat1 } from '../migrations/format-1.ts';
import type { Unreadable } from '../version.ts';
import { parseRecord } from './parse.ts';

const MARKS = [
  'archived',
  'reinstated',
  'deleted',
  'restored',
  'separated',
  'madeMember',
  'madeGuest',
] as const;

const flag = v.exactOptional(v.literal(true));
const name = v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_NAME_CODE_UNITS));
const look = v.strictObject({
  hue: wholeNumber(0, 359),
  emoji: v.exactOptional(v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_EMOJI_CODE_UNITS))),
  // Any other address would make the page fetch it.
  photo: v.exactOptional(
    v.pipe(
      v.string(),
      v.maxLength(MAX_PHOTO_LENGTH),
      v.regex(/^data:image\/jpeg;base64,[\w+/=]+$/),
    ),
  ),
});

const playerSchema = v.pipe(
  v.strictObject({
    id: idSchema,
    events: v.array(
      v.variant('type', [
        event('created', {
          name,
          look: v.exactOptional(v.omit(look, ['photo'])),
          demo: flag,
          guest: flag,
          idFromName: flag,
        }),
        event('styled', { look }),
        event('renamed', { name }),
        event('merged', { into: idSchema }),
        event('seeded', {
          game: idSchema,
          rating: v.nullable(wholeNumber(RATING_BOUNDS.min, RATING_BOUNDS.max)),
        }),
        ...MARKS.map((type) => event(type, {})),
      ]),
    ),
  }),
  v.check(({ events }) => events[0]?.type === 'created'),
);

export function parsePlayer(raw: unknown): Result<Player, Unreadable> {
  return parseRecord(playerSchema, raw, [playerFromFormat1]);
}
