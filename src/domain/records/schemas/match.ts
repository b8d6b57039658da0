import { maxBy, memoize } from 'es-toolkit';
import * as v from 'valibot';
import { getField } from '../../core/content.ts';
import type { Rules, RulesLookup } from '../../core/game.ts';
import { LIMITS } from '../../core/limits.ts';
import {
  type Match,
  type MatchEvent,
  type MatchLog,
  type Outcome,
  type Setup,
  setupOf,
  withLogs,
} from '../../core/match.ts';
import { MAX_NAME_CODE_UNITS } from '../../core/names.ts';
import { ok, type Result, refuse } from '../../core/result.ts';
import {
  countSchema,
  idSchema,
  isDistinct,
  sideSchema,
  timeSchema,
  wholeNumber,
} from '../../core/schemas.ts';
import { undoHistory } from '../../core/undo-history.ts';
import { matchFromFormat1 } from '../migrations/format-1.ts';
import { formatVersionOf, type Unreadable } from '../version.ts';
import { parseRecord } from './parse.ts';

const sides = v.pipe(
  v.array(v.pipe(v.array(idSchema), v.minLength(1), v.maxLength(LIMITS.playersPerSide))),
  v.minLength(LIMITS.minSides),
  v.maxLength(LIMITS.maxSides),
  v.check((lineups) => isDistinct(lineups.flat())),
);
const names = v.exactOptional(
  v.array(v.nullable(v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_NAME_CODE_UNITS)))),
);
const fixture = v.exactOptional(
  v.strictObject({
    tournament: idSchema,
    id: v.string(),
    meeting: v.exactOptional(wholeNumber(1, 2 ** 31 - 1)),
  }),
);
const scores = v.array(wholeNumber(-1_000_000, 1_000_000));
const outcome = v.strictObject({
  places: v.array(wholeNumber(1, LIMITS.maxSides)),
  scores,
  sets: v.exactOptional(v.array(scores)),
  loners: v.exactOptional(
    v.array(v.pipe(v.array(wholeNumber(0, LIMITS.entries)), v.maxLength(LIMITS.playersPerSide))),
  ),
});

function event<Type extends string, Fields extends v.ObjectEntries>(type: Type, fields: Fields) {
  return v.strictObject({
    type: v.literal(type),
    at: timeSchema,
    taken: v.exactOptional(countSchema),
    ...fields,
  });
}

function eventSchema(rules: Rules): v.GenericSchema<unknown, MatchEvent> {
  return v.variant('type', [
    event('entered', { entry: rules.entrySchema }),
    event('started', {
      setup: v.strictObject({
        game: v.literal(rules.id),
        options: rules.optionsSchema,
        sides,
        names,
        playedAt: timeSchema,
        sequence: countSchema,
        rated: v.boolean(),
        fixture,
      }),
      imported: v.exactOptional(v.literal(true)),
    }),
    event('retracted', { target: countSchema }),
    event('corrected', {
      target: countSchema,
      entry: v.nullable(rules.entrySchema),
      inserts: v.exactOptional(v.literal(true)),
      moved: v.exactOptional(
        v.array(v.strictObject({ target: countSchema, entry: rules.entrySchema })),
      ),
      struck: v.array(countSchema),
      kept: v.exactOptional(outcome),
    }),
    event('recorded', { outcome }),
    event('amended', {
      setup: v.strictObject({
        sides: v.exactOptional(sides),
        names,
        playedAt: v.exactOptional(timeSchema),
        rated: v.exactOptional(v.boolean()),
        fixture,
      }),
    }),
    event('forfeited', { sides: v.pipe(v.array(sideSchema), v.minLength(1)) }),
    event('abandoned', {}),
    event('paused', {}),
    event('resumed', {}),
    event('deleted', { import: v.exactOptional(idSchema) }),
    event('restored', {}),
    event('voided', {}),
    event('reinstated', {}),
    event('chosen', {}),
    event('rejected', {}),
  ]);
}

/** A side that joined may have been undone, so any count from the starters up can be right. */
function isSideCount({ sides, starters = sides.length }: Setup, count: number): boolean {
  return count >= starters && count <= sides.length;
}

function isForSides({ places, scores, sets = [], loners }: Outcome, setup: Setup): boolean {
  const scored = scores.length + sets.length > 0 ? [scores, ...sets] : [];
  const lists = loners ? [...scored, loners] : scored;
  return isSideCount(setup, places.length) && lists.every(({ length }) => length === places.length);
}

function fitsSetup(rules: Rules, setup: Setup, event: MatchEvent, id: number): boolean {
  switch (event.type) {
    case 'started':
      return id === 0;
    case 'entered':
      return rules.fits(setup, event.entry);
    case 'corrected':
      return (
        (event.entry === null ? !event.inserts : rules.fits(setup, event.entry)) &&
        (event.moved ?? []).every(({ entry }) => rules.fits(setup, entry)) &&
        (!event.kept || isForSides(event.kept, setup))
      );
    case 'forfeited':
      return event.sides.every((side) => side < setup.sides.length);
    case 'recorded':
      return isForSides(event.outcome, setup);
    default:
      return true;
  }
}

/** With every side that has ever joined, since the entries of one that was undone stay in the log. */
function withEverySide(setup: Setup, events: MatchLog): Setup {
  const lineups = events.flatMap((event) => ('setup' in event ? [event.setup.sides ?? []] : []));
  const most = maxBy(lineups, ({ length }) => length) ?? [];
  const { sides, starters = sides.length } = setup;
  return { ...setup, starters, sides: [...sides, ...most.slice(sides.length)] };
}

function isCoherent(rules: Rules, match: Match): boolean {
  if (match.events[0]?.type !== 'started') return false;
  const setup = setupOf(match);
  const { sides, names = sides, starters = sides.length } = setup;
  const hasJoined = match.events.some(
    (event, id) =>
      event.type === 'amended' && event.setup.sides && match.events[id + 1]?.type === 'entered',
  );
  const mayGrow = rules.takesLateSides && hasJoined;
  const widest = mayGrow ? withEverySide(setup, match.events) : setup;
  const history = undoHistory(match.events);
  return (
    history.sound &&
    (mayGrow ? starters <= sides.length : starters === sides.length) &&
    isSideCount(setup, names.length) &&
    history.done.filter(({ event }) => event.type === 'entered').length <= LIMITS.entries &&
    match.events.every((event, id) => fitsSetup(rules, widest, event, id))
  );
}

const matchSchema = memoize(
  (rules: Rules): v.GenericSchema<unknown, Match> =>
    v.strictObject({ id: idSchema, events: v.array(eventSchema(rules)) }),
);

/** The games that a stored match names, so that their rules can be loaded before it is parsed. */
export function gamesOf(raw: unknown): string[] {
  const versions = getField(raw, 'versions');
  const logs = [getField(raw, 'events'), ...(Array.isArray(versions) ? versions : [])];
  return logs
    .map((log) => getField(log, 0, 'setup', 'game'))
    .filter((game) => typeof game === 'string');
}

function parseVersion(raw: unknown, rulesFor: RulesLookup): Result<Match, Unreadable> {
  const [game] = gamesOf(raw);
  if (game === undefined) return refuse('damaged');
  const rules = rulesFor(game);
  if (!rules) return refuse('newer');
  const parsed = parseRecord(matchSchema(rules), raw, [matchFromFormat1]);
  if (!parsed.ok) return parsed;
  if (!isCoherent(rules, parsed.value)) return refuse('damaged');
  const { id, events } = parsed.value;
  // After the checks, since the game replays the log to upgrade it.
  const isOld = getField(raw, 'format') === 1;
  return isOld && rules.fromFormat1 ? ok({ id, events: rules.fromFormat1(events) }) : parsed;
}

export function parseMatch(raw: unknown, rulesFor: RulesLookup): Result<Match, Unreadable> {
  const format = formatVersionOf(raw);
  if (!format.ok) return format;
  const { versions = [], ...counting } = raw as { versions?: unknown };
  if (!Array.isArray(versions)) return refuse('damaged');
  const logs: MatchLog[] = [];
  for (const version of [counting, ...versions.map((events) => ({ ...counting, events }))]) {
    const parsed = parseVersion(version, rulesFor);
    if (!parsed.ok) return parsed;
    logs.push(parsed.value.events);
  }
  return ok(withLogs(String(getField(raw, 'id')), logs));
}
