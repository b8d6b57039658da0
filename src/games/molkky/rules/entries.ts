import * as v from 'valibot';
import { LIMITS } from '../../../core/limits.ts';
import { MAX_NAME_CODE_UNITS } from '../../../core/names.ts';
import { isDistinct, sideSchema, wholeNumber } from '../../../core/schemas.ts';
import { PIN_COUNT, pointsFor } from './pins.ts';

const whose = {
  side: sideSchema,
  set: wholeNumber(0, 99),
};

/** `player` is a seat in the side's line-up, so an entry never changes hands. */
const thrower = { ...whose, player: wholeNumber(0, LIMITS.playersPerSide - 1) };

export const entrySchema = v.pipe(
  v.variant('type', [
    v.strictObject({
      type: v.literal('thrown'),
      ...thrower,
      points: wholeNumber(0, PIN_COUNT),
      /** Present when the throw was entered pin by pin. */
      pins: v.exactOptional(v.array(wholeNumber(1, PIN_COUNT))),
    }),
    v.strictObject({ type: v.literal('footFaulted'), ...thrower }),
    v.strictObject({ type: v.literal('threwOutOfTurn'), ...whose }),
    v.strictObject({
      type: v.literal('penalised'),
      ...whose,
      keepScore: v.boolean(),
      reason: v.exactOptional(v.pipe(v.string(), v.maxLength(MAX_NAME_CODE_UNITS))),
    }),
  ]),
  v.check(
    (entry) =>
      entry.type !== 'thrown' ||
      !entry.pins ||
      (isDistinct(entry.pins) && pointsFor(entry.pins) === entry.points),
  ),
);

export type MolkkyEntry = v.InferOutput<typeof entrySchema>;

/** An entry that uses up its side's turn. */
export type TurnEntry = Extract<MolkkyEntry, { type: 'thrown' | 'footFaulted' }>;

export function takesTurn(entry: MolkkyEntry): entry is TurnEntry {
  return entry.type === 'thrown' || entry.type === 'footFaulted';
}

export type MolkkyCommand =
  | { type: 'throw'; points: number }
  | { type: 'knockDown'; pins: number[] }
  | { type: 'footFault' }
  | { type: 'outOfTurn'; side: number }
  | { type: 'penalise'; side: number; keepScore: boolean; reason?: string };
