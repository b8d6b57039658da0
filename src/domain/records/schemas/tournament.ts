import { memoize } from 'es-toolkit';
import * as v from 'valibot';
import { SEEDINGS } from '../../club/tournament-defaults.ts';
import { getField } from '../../core/content.ts';
import type { Rules, RulesLookup } from '../../core/game.ts';
import { LIMITS } from '../../core/limits.ts';
import { MAX_NAME_CODE_UNITS } from '../../core/names.ts';
import { type Result, refuse } from '../../core/result.ts';
import {
  countSchema,
  positionedSchema as event,
  idSchema,
  isDistinct,
  wholeNumber,
} from '../../core/schemas.ts';
import { DESK_BOUNDS } from '../../tournaments/desk/settings.ts';
import { HALF_POINT, MOST_IN_PLAY_OFF } from '../../tournaments/endings/limits.ts';
import { FINISHES, HEAT_SIZES } from '../../tournaments/heats/settings.ts';
import { BOUNDS } from '../../tournaments/settings.ts';
import type { Tournament, TournamentEvent } from '../../tournaments/tournament.ts';
import { tournamentFromFormat1 } from '../migrations/format-1.ts';
import { formatVersionOf, type Unreadable } from '../version.ts';
import { parseRecord } from './parse.ts';
import { boundedNumber, distinctArray, sharedSettings } from './tournament-settings.ts';

const name = v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_NAME_CODE_UNITS));
const entrant = idSchema;
const entrants = distinctArray(entrant, 0, BOUNDS.entrants.max);
const lineup = {
  players: distinctArray(idSchema, 1, LIMITS.playersPerSide),
  name: v.nullable(name),
};
const fromOne = wholeNumber(1, 1_000_000);
const date = v.pipe(v.string(), v.isoDate());
const time = v.nullable(v.pipe(v.string(), v.isoTime()));
const side = distinctArray(entrant, 1, LIMITS.playersPerSide);
const table = v.pipe(
  v.strictObject({ number: fromOne, sides: v.tupleWithRest([side, side], side) }),
  v.check(({ sides }) => sides.length <= HEAT_SIZES.max && isDistinct(sides.flat())),
);
const pairing = {
  round: boundedNumber('rounds'),
  tables: v.pipe(
    v.array(table),
    v.check((tables) => isDistinct(tables.map(({ number }) => number))),
  ),
  resting: entrants,
};

const minutes = (setting: keyof typeof DESK_BOUNDS) =>
  v.exactOptional(v.nullable(wholeNumber(DESK_BOUNDS[setting].min, DESK_BOUNDS[setting].max)));
const deskSettings = {
  callCourts: v.exactOptional(v.boolean()),
  restMinutes: minutes('restMinutes'),
  startTime: v.exactOptional(time),
  matchMinutes: minutes('matchMinutes'),
  timeZone: v.exactOptional(v.pipe(v.string(), v.regex(/^[\w/+:-]{1,64}$/))),
};

export function settingsSchema(rules: Rules) {
  return v.strictObject({
    ...sharedSettings,
    ...deskSettings,
    name,
    date,
    options: rules.optionsSchema,
    knockoutOptions: v.nullable(rules.optionsSchema),
    rated: v.boolean(),
    legs: v.picklist([1, 2]),
    rounds: v.nullable(boundedNumber('rounds')),
    groups: v.nullable(boundedNumber('groups')),
    advance: boundedNumber('advance'),
    lower: v.exactOptional(v.nullable(wholeNumber(0, BOUNDS.advance.max))),
    byesByRecord: v.exactOptional(v.boolean()),
    consolation: v.exactOptional(v.boolean()),
    places: v.exactOptional(wholeNumber(0, BOUNDS.entrants.max)),
    matchDays: v.exactOptional(
      v.nullable(v.strictObject({ everyDays: boundedNumber('everyDays'), time })),
    ),
    sideSize: v.exactOptional(wholeNumber(1, LIMITS.playersPerSide)),
    balanced: v.exactOptional(v.boolean()),
    progressive: v.exactOptional(v.boolean()),
    placeNames: v.exactOptional(distinctArray(name, 0, BOUNDS.courts.max)),
    heatSize: v.exactOptional(v.nullable(wholeNumber(HEAT_SIZES.min, HEAT_SIZES.max))),
    finish: v.exactOptional(v.picklist(FINISHES)),
    finalists: v.exactOptional(v.nullable(boundedNumber('entrants'))),
  });
}

function eventSchema(rules: Rules): v.GenericSchema<unknown, TournamentEvent> {
  const settings = settingsSchema(rules);
  const changes = v.pipe(
    v.partial(settings),
    v.check((changed) => !Object.values(changed).includes(undefined)),
  );
  const entry = v.strictObject({ id: entrant, ...lineup, seat: v.exactOptional(countSchema) });
  const marks = [
    'unstarted',
    'ended',
    'resumed',
    'archived',
    'reinstated',
    'deleted',
    'restored',
  ] as const;
  return v.variant('type', [
    event('created', { game: v.literal(rules.id), settings }),
    event('amended', { settings: changes }),
    event('entered', { entries: v.array(entry) }),
    event('lineupChanged', { entrant, ...lineup }),
    event('removed', { entrant, absent: v.exactOptional(v.literal(true)) }),
    event('checkedIn', { entrant, here: v.boolean() }),
    event('seeded', { by: v.picklist(SEEDINGS), order: entrants }),
    event('started', {
      field: entrants,
      draw: v.exactOptional(
        v.strictObject({
          ...v.pick(settings, ['format', 'groups']).entries,
          pairings: v.array(v.strictObject(pairing)),
        }),
      ),
    }),
    event('withdrew', { entrant, placed: v.boolean() }),
    event('returned', { entrant }),
    event('annulled', { entrant }),
    event('upheld', { entrant }),
    event('credited', { entrant, points: v.picklist([0, HALF_POINT]) }),
    event('playOffOrdered', {
      tied: distinctArray(entrant, 2, MOST_IN_PLAY_OFF),
      attempt: fromOne,
    }),
    event('lotDrawn', { order: entrants }),
    event('paired', pairing),
    event('moved', {
      fixture: v.string(),
      round: fromOne,
      court: v.nullable(boundedNumber('courts')),
      time,
    }),
    event('called', { fixture: v.string(), court: v.nullable(boundedNumber('courts')) }),
    event('dated', { round: fromOne, day: v.nullable(v.strictObject({ date, time })) }),
    event('retracted', { targets: v.array(idSchema) }),
    ...marks.map((type) => event(type, {})),
  ]);
}

const tournamentSchema = memoize(
  (rules: Rules): v.GenericSchema<unknown, Tournament> =>
    v.pipe(
      v.strictObject({ id: idSchema, events: v.array(eventSchema(rules)) }),
      v.check(({ events }) => events.findLastIndex(({ type }) => type === 'created') === 0),
    ),
);

export function parseTournament(
  raw: unknown,
  rulesFor: RulesLookup,
): Result<Tournament, Unreadable> {
  const format = formatVersionOf(raw);
  if (!format.ok) return format;
  const game = getField(raw, 'events', 0, 'game');
  if (typeof game !== 'string') return refuse('damaged');
  const rules = rulesFor(game);
  if (!rules) return refuse('newer');
  return parseRecord(tournamentSchema(rules), raw, [tournamentFromFormat1]);
}
