import * as v from 'valibot';
import { LIMITS } from '../../../core/limits.ts';
import { MAX_NAME_CODE_UNITS } from '../../../core/names.ts';
import { isDistinct, sideSchema, wholeNumber } from '../../../core/schemas.ts';
import { PIN_COUNT, pointsFor } from './pins.ts';

const set = wholeNumber(0, 99);
const whose = { side: sideSchema, set };

/** A player is a seat in the side's line-up, so an entry never changes hands. */
const seat = wholeNumber(0, LIMITS.playersPerSide - 1);
const thrower = { ...whose, player: seat };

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
    v.strictObject({ type: v.literal('timeFaulted'), ...thrower }),
    // `player` is the one who should have thrown.
    v.strictObject({ type: v.literal('wrongMateThrew'), ...thrower }),
    v.strictObject({ type: v.literal('skipped'), ...thrower }),
    v.strictObject({ type: v.literal('threwOutOfTurn'), ...whose }),
    v.strictObject({ type: v.literal('wrongSideThrew'), ...whose }),
    v.strictObject({
      type: v.literal('penalised'),
      ...whose,
      keepScore: v.boolean(),
      reason: v.exactOptional(v.pipe(v.string(), v.maxLength(MAX_NAME_CODE_UNITS))),
    }),
    v.strictObject({ type: v.literal('reprieved'), ...whose }),
    // Without a player, the whole side leaves.
    v.strictObject({ type: v.literal('retired'), ...whose, player: v.exactOptional(seat) }),
    v.strictObject({ type: v.literal('timeCalled'), set }),
    v.strictObject({ type: v.literal('stopped'), set }),
    v.strictObject({
      type: v.literal('setStarted'),
      set,
      /** Logged, so that an edit to an earlier set cannot change who did start this one. */
      order: v.array(sideSchema),
      /** Each side's seats in throwing order, when that changes. */
      lineups: v.exactOptional(v.array(v.array(seat))),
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

export type EntryOf<Type extends MolkkyEntry['type']> = Extract<MolkkyEntry, { type: Type }>;

export type SideEntry = Extract<MolkkyEntry, { side: number }>;

/** The faults that cost a side the throw that it was due. */
export type TurnFault = 'footFaulted' | 'timeFaulted' | 'wrongMateThrew';

/** An entry that uses up its side's turn. */
export type TurnEntry = EntryOf<'thrown' | 'skipped' | TurnFault>;

const TURN_TYPES: ReadonlySet<string> = new Set<TurnEntry['type']>([
  'thrown',
  'skipped',
  'footFaulted',
  'timeFaulted',
  'wrongMateThrew',
]);

export function takesTurn(entry: MolkkyEntry): entry is TurnEntry {
  return TURN_TYPES.has(entry.type);
}

export function sideOf(entry: MolkkyEntry): number | null {
  return 'side' in entry ? entry.side : null;
}

export function pointsOf(entry: MolkkyEntry): number {
  return entry.type === 'thrown' ? entry.points : 0;
}

export type MolkkyCommand =
  | { type: 'throw'; points: number }
  | { type: 'knockDown'; pins: number[] }
  | { type: 'footFault' | 'timeFault' | 'wrongMate' | 'skip' }
  | { type: 'outOfTurn' | 'wrongSide' | 'reprieve'; side: number }
  | { type: 'penalise'; side: number; keepScore: boolean; reason?: string }
  | { type: 'retire'; side: number; player?: number }
  | { type: 'callTime' | 'stop' }
  | { type: 'startSet'; lineups?: number[][] };
