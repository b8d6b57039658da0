import * as v from 'valibot';
import { wholeNumber } from '../../../domain/core/schemas.ts';

/** The least and the most for a target, and for a number of hands. */
export const LENGTH_RANGE = [1, 99] as const;

const length = wholeNumber(...LENGTH_RANGE);

export const optionsSchema = v.union([
  v.strictObject({ target: length }),
  v.strictObject({ hands: length }),
]);

export type EuchreOptions = v.InferOutput<typeof optionsSchema>;

export const PRESETS = {
  target: { target: 10 },
  /** Everybody deals twice. */
  hands: { hands: 8 },
} satisfies Record<string, EuchreOptions>;

export function lengthOf(options: EuchreOptions): number {
  return 'target' in options ? options.target : options.hands;
}
