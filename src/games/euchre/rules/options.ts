import * as v from 'valibot';
import { wholeNumber } from '../../../domain/core/schemas.ts';

/** The least and the most for a target, and for a number of hands. */
export const LENGTH_RANGE = [1, 99] as const;

const length = wholeNumber(...LENGTH_RANGE);

/** Whether each player's hands won alone are counted. */
const loners = v.exactOptional(v.literal(true));

export const optionsSchema = v.union([
  v.strictObject({ target: length, loners }),
  v.strictObject({ hands: length, loners }),
]);

export type EuchreOptions = v.InferOutput<typeof optionsSchema>;

export const PRESETS = {
  target: { target: 10 },
  /** Everybody deals twice. */
  hands: { hands: 8 },
  progressive: { hands: 8, loners: true },
} satisfies Record<string, EuchreOptions>;

export function lengthOf(options: EuchreOptions): number {
  return 'target' in options ? options.target : options.hands;
}
