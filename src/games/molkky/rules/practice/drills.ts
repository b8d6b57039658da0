import * as v from 'valibot';
import { wholeNumber } from '../../../../domain/core/schemas.ts';
import { PIN_COUNT } from '../pins.ts';
import { PRESETS } from '../presets.ts';

export const { target: TARGET, fallback: FALLBACK } = PRESETS.casual;

/** The throws of one attempt at a single pin. */
export const PIN_THROWS = 10;

/** The most throws in one attempt. */
export const THROW_LIMIT = 500;

const pointsSchema = wholeNumber(0, PIN_COUNT);

export const drillSchema = v.variant('type', [
  v.strictObject({ type: v.literal('fifty') }),
  v.strictObject({
    type: v.literal('pin'),
    pin: wholeNumber(1, PIN_COUNT),
    metres: v.pipe(v.number(), v.minValue(1), v.maxValue(20), v.multipleOf(0.5)),
  }),
  v.strictObject({ type: v.literal('order') }),
  v.strictObject({
    type: v.literal('finishing'),
    from: wholeNumber(TARGET - PIN_COUNT, TARGET - 1),
    /** The player picked this finish. Otherwise it was drawn. */
    chosen: v.exactOptional(v.literal(true)),
  }),
  v.strictObject({
    type: v.literal('ghost'),
    /** A copy, so that the game stays as it was played if that best is beaten or deleted. */
    throws: v.pipe(v.array(pointsSchema), v.minLength(1), v.maxLength(THROW_LIMIT)),
  }),
]);

export type Drill = v.InferOutput<typeof drillSchema>;
export type DrillType = Drill['type'];

export const DRILL_TYPES: readonly DrillType[] = ['fifty', 'pin', 'order', 'finishing', 'ghost'];

/** The points of a throw, where 0 is a miss. A hit at a single pin scores that pin's number. */
export const practiceEntrySchema = v.strictObject({ points: pointsSchema });

export type PracticeEntry = v.InferOutput<typeof practiceEntrySchema>;

/** Attempts can be compared with each other if this is the same for them. */
export function seriesOf(drill: Drill): string {
  if (drill.type === 'pin') return `pin-${drill.pin}-${drill.metres}`;
  return drill.type === 'finishing' && drill.chosen ? `finishing-${drill.from}` : drill.type;
}
