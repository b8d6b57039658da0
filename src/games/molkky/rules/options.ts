import * as v from 'valibot';
import { wholeNumber } from '../../../core/schemas.ts';

export const optionsSchema = v.pipe(
  v.strictObject({
    target: wholeNumber(2, 200),
    /** Where a score lands after going over the target. */
    fallback: wholeNumber(0, 199),
    /** Misses in a row that put a side out; null for never. */
    missLimit: v.nullable(wholeNumber(1, 9)),
  }),
  v.check(({ target, fallback }) => fallback < target),
);

export type MolkkyOptions = v.InferOutput<typeof optionsSchema>;

export const CASUAL: MolkkyOptions = { target: 50, fallback: 25, missLimit: 3 };
