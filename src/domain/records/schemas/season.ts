import * as v from 'valibot';
import { SEASON_BOUNDS, SEASON_SOURCES } from '../../club/season.ts';
import { MAX_NAME_CODE_UNITS } from '../../core/names.ts';
import { positionedSchema as event, idSchema, wholeNumber } from '../../core/schemas.ts';

const { points: POINTS, places: PLACES, best: BEST } = SEASON_BOUNDS;
const points = wholeNumber(POINTS.min, POINTS.max);
const date = v.pipe(v.string(), v.isoDate());
const word = v.pipe(v.string(), v.regex(/^[\w/+:-]{1,64}$/));

const settings = v.strictObject({
  name: v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_NAME_CODE_UNITS)),
  game: word,
  from: date,
  to: date,
  zone: word,
  source: v.picklist(SEASON_SOURCES),
  places: v.pipe(v.array(points), v.minLength(PLACES.min), v.maxLength(PLACES.max)),
  takingPart: points,
  best: v.nullable(wholeNumber(BEST.min, BEST.max)),
  win: points,
  draw: points,
  loss: points,
});

const changes = v.pipe(
  v.partial(settings),
  v.check((changed) => Object.values(changed).every((value) => value !== undefined)),
);

const season = idSchema;

/** These are events of the club's settings. */
export const seasonEvents = [
  event('seasonAdded', { season, settings }),
  event('seasonAmended', { season, settings: changes }),
  event('seasonEventSet', { season, tournament: idSchema, counts: v.boolean() }),
  event('seasonDeleted', { season }),
  event('seasonRestored', { season }),
] as const;
