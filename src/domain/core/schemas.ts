import * as v from 'valibot';
import { LIMITS } from './limits.ts';

export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function isDistinct(items: readonly unknown[]): boolean {
  return new Set(items).size === items.length;
}

/** Up to the end of the year 9999, so that any stored time can be shown as a date. */
export const timeSchema = wholeNumber(0, 253_402_300_799);
export const countSchema = wholeNumber(0, Number.MAX_SAFE_INTEGER);
export const sideSchema = wholeNumber(0, LIMITS.maxSides - 1);
export const idSchema = v.pipe(v.string(), v.regex(/^[a-z0-9]{1,32}(~[a-z0-9]{1,16})?$/));

/** An event of a record that merges by union. */
export function positionedSchema<Type extends string, Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
) {
  const common = { type: v.literal(type), at: timeSchema, id: idSchema, position: countSchema };
  return v.strictObject({ ...common, ...fields });
}
