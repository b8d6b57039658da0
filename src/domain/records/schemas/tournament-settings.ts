import * as v from 'valibot';
import { CRITERIA, FORMATS, SEEDINGS } from '../../club/tournament-defaults.ts';
import { isDistinct, wholeNumber } from '../../core/schemas.ts';
import { BOUNDS } from '../../tournaments/settings.ts';

export function within(name: keyof typeof BOUNDS): v.GenericSchema<number> {
  return wholeNumber(BOUNDS[name].min, BOUNDS[name].max);
}

export function distinct<Item>(
  item: v.GenericSchema<Item>,
  min: number,
  max: number,
): v.GenericSchema<Item[]> {
  return v.pipe(
    v.array(item),
    v.check((items) => items.length >= min && items.length <= max && isDistinct(items)),
  );
}

/** The settings that a club's defaults have too. */
export const sharedSettings = {
  format: v.picklist(FORMATS),
  courts: v.nullable(within('courts')),
  thirdPlace: v.boolean(),
  criteria: distinct(v.picklist(CRITERIA), 1, CRITERIA.length),
};

export const defaultsSchema = v.strictObject({
  ...sharedSettings,
  game: v.string(),
  seeding: v.picklist(SEEDINGS),
  criteria: v.nullable(sharedSettings.criteria),
});
