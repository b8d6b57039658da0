import * as v from 'valibot';
import { SEEDINGS, TIE_BREAKS, TOURNAMENT_FORMATS } from '../../club/tournament-defaults.ts';
import { isDistinct, wholeNumber } from '../../core/schemas.ts';
import { BOUNDS } from '../../tournaments/settings.ts';

export function boundedNumber(name: keyof typeof BOUNDS): v.GenericSchema<number> {
  return wholeNumber(BOUNDS[name].min, BOUNDS[name].max);
}

export function distinctArray<Item>(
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
  format: v.picklist(TOURNAMENT_FORMATS),
  courts: v.nullable(boundedNumber('courts')),
  thirdPlace: v.boolean(),
  criteria: distinctArray(v.picklist(TIE_BREAKS), 1, TIE_BREAKS.length),
};

export const defaultsSchema = v.strictObject({
  ...sharedSettings,
  game: v.string(),
  seeding: v.picklist(SEEDINGS),
  criteria: v.nullable(sharedSettings.criteria),
});
