import * as v from 'valibot';
import { LIMITS } from '../../../domain/core/limits.ts';
import { MAX_NAME_CODE_UNITS } from '../../../domain/core/names.ts';
import { isDistinct, sideSchema, wholeNumber } from '../../../domain/core/schemas.ts';
import { RANGES } from './options.ts';
import { PIN_COUNT, pointsFor } from './pins.ts';

const set = wholeNumber(0, 99);
const whose = { side: sideSchema, set };

/** A player is a seat in the side's line-up, so an entry never changes hands. */
const seat = wholeNumber(0, LIMITS.playersPerSide - 1);
const thrower = { ...whose, player: seat };
const lineups = v.array(v.array(seat));
const round = v.exactOptional(wholeNumber(1, 2 * LIMITS.entries));
const lasting = v.literal(true);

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
    v.strictObject({ type: v.literal('satOut'), ...thrower }),
    v.strictObject({ type: v.literal('cameBack'), ...thrower }),
    // The setup is amended to name the new side.
    v.strictObject({ type: v.literal('joined'), ...whose, score: wholeNumber(...RANGES.handicap) }),
    // After the game has ended, for one more place.
    v.strictObject({ type: v.literal('playedOn'), set }),
    // By the referee. `round` is the set's last; format 1 did not log it.
    v.strictObject({ type: v.literal('timeCalled'), set, round }),
    // By the set's clock. Without a `round`, the last is the one in play.
    v.strictObject({ type: v.literal('timeRanOut'), set, round, lasting }),
    // Only from format 1, where a device clock that was set back gave a set its time again.
    v.strictObject({ type: v.literal('timeRestored'), set, lasting }),
    // Between sets: each side's seats in throwing order.
    v.strictObject({ type: v.literal('reordered'), set, lineups }),
    v.strictObject({ type: v.literal('stopped'), set }),
    v.strictObject({
      type: v.literal('setStarted'),
      set,
      /** Logged, so that an edit to an earlier set cannot change who did start this one. */
      order: v.array(sideSchema),
      /** Where format 1 logged a new throwing order. */
      lineups: v.exactOptional(lineups),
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

/** A skipped turn is no throw. */
export function isThrow(entry: MolkkyEntry): boolean {
  return takesTurn(entry) && entry.type !== 'skipped';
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
  | { type: 'sitOut' | 'comeBack'; side: number; player: number }
  | { type: 'join'; score: number }
  | { type: 'callTime' | 'runOutOfTime' | 'stop' | 'startSet' | 'playOn' }
  | { type: 'reorder'; lineups: number[][] };
