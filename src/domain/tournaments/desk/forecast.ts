// Plays the rest of an event through in minutes, to say when each match is likely to begin.
import type { Seconds } from '../../core/record.ts';
import { entrantsIn, type Fixture, isBye } from '../fixture.ts';
import { isCalling, leastRest } from './calling.ts';
import {
  chooseMatches,
  countLoads,
  type Field,
  forEachSeed,
  highest,
  occupy,
  restedAt,
} from './choose.ts';
import { Feeders } from './feeders.ts';
import { emptyField } from './field.ts';
import { MINUTE } from './settings.ts';
import { bookedAt } from './times.ts';

/** A match that has run over is expected to need this much more. */
const OVERRUN: Seconds = 2 * MINUTE;

/** Each call looks through the whole queue, so later matches only add to the finish. */
const MOST_CALLED = 600;

export interface Session {
  settings: Field['settings'];
  /** In playing order, with those that have been played. */
  fixtures: readonly Fixture[];
  /** No match begins before this. */
  from: Seconds;
  now: Seconds;
  lengthOf(fixture: Fixture): Seconds;
  /** How long the rounds that have no fixtures yet will take. */
  undrawn: Seconds;
  /** The most matches that can be on at once. */
  atOnce: number;
}

export interface Forecast {
  /** For each match without a result, in the order in which they were worked out. */
  starts: Map<Fixture, Seconds>;
  finish: Seconds;
}

/** A deciding final that may not be needed is left out. */
function isExpected(fixture: Fixture): boolean {
  return !isBye(fixture) && (fixture.stage.kind !== 'reset' || fixture.sides[0].entrants !== null);
}

class Forecaster {
  readonly starts = new Map<Fixture, Seconds>();
  readonly open: Fixture[];
  readonly field: Field;
  readonly feeders: Feeders;
  /** When each court is next free. */
  readonly courtEnds: Seconds[] = [];
  readonly session: Session;
  finish: Seconds;

  constructor(session: Session) {
    const { settings, fixtures, from, now, undrawn } = session;
    const unplayed = fixtures.filter(({ result }) => !result);
    this.session = session;
    this.open = unplayed.filter(isExpected);
    this.field = emptyField(settings, fixtures, from);
    this.finish = Math.max(from, now);
    this.feeders = new Feeders(unplayed, this.finish, undrawn);
    for (const { result, court, at = 0 } of fixtures) {
      if (result && court > 0) this.courtEnds[court] = Math.max(this.courtEnds[court] ?? 0, at);
    }
  }

  /** Gives the match its turn on a court, as soon after `from` as it can have it. */
  place(fixture: Fixture, court: number, from: Seconds): Seconds {
    const { field, session, courtEnds } = this;
    const { time, at } = fixture;
    const known = this.feeders.knownAt(fixture);
    // Only a live match is due and has a time of its own. A visitor is told no more of it.
    const start =
      fixture.due && at !== undefined
        ? at
        : Math.max(
            from,
            courtEnds[court] ?? 0,
            highest(fixture, field.lastEnds),
            restedAt(field, fixture),
            known > 0 && known < Infinity ? known + leastRest(session.settings) : 0,
            time === null ? 0 : bookedAt(session.settings, time, session.now),
          );
    const end = Math.max(start + session.lengthOf(fixture), session.now + OVERRUN);
    this.starts.set(fixture, start);
    this.feeders.expect(fixture, end);
    this.finish = Math.max(this.finish, end);
    if (court > 0) courtEnds[court] = Math.max(courtEnds[court] ?? 0, end);
    forEachSeed(fixture, (seed) => {
      field.lastEnds[seed] = end;
    });
    return end;
  }
}

function onDrawnCourts(day: Forecaster, waiting: readonly Fixture[]): void {
  const { from, now } = day.session;
  for (const fixture of waiting) day.place(fixture, fixture.court, Math.max(from, now));
}

/** Gives how long the matches that it did not get to would take, one after the other. */
function byCalls(day: Forecaster, all: readonly Fixture[], ends: Map<Fixture, Seconds>): Seconds {
  const { field, feeders, session, courtEnds } = day;
  const courts = [...field.free];
  let waiting = all.slice(0, MOST_CALLED);
  countLoads(field, day.open);
  for (const fixture of ends.keys()) occupy(field, fixture, fixture.court);
  field.now = Math.max(session.from, session.now);

  while (waiting.length > 0 && field.now < Infinity) {
    const { now, lastEnds } = field;
    field.free = new Set(courts.filter((court) => (courtEnds[court] ?? 0) <= now));
    field.busy = lastEnds.map((end) => end > now);
    const playable = waiting.filter((fixture) => feeders.knownAt(fixture) <= now);
    const chosen = chooseMatches(field, playable);
    for (const [fixture, court] of chosen) ends.set(fixture, day.place(fixture, court, now));
    waiting = waiting.filter((fixture) => !chosen.has(fixture));

    for (const [fixture, end] of ends) if (end <= now) ends.delete(fixture);
    const tablesEnd = feeders.tableEndsAt();
    field.now = Math.min(...ends.values(), tablesEnd > now ? tablesEnd : Infinity);
    field.justOff = [...ends].flatMap(([fixture, end]) =>
      end === field.now ? entrantsIn(fixture).map(({ seed }) => seed) : [],
    );
  }
  const rest = [...waiting, ...all.slice(MOST_CALLED)];
  return rest.reduce((sum, fixture) => sum + session.lengthOf(fixture), 0);
}

export function forecast(session: Session): Forecast {
  const day = new Forecaster(session);
  const { from, now, settings, atOnce } = session;
  const due = day.open.filter((fixture) => fixture.due);
  const urgency = (fixture: Fixture): number =>
    Number(fixture.at !== undefined) - Number(fixture.queued);
  // A match that is typed in says nothing until it ends, so it is taken to begin when it is called.
  const ends = new Map(
    due
      .sort((a, b) => urgency(b) - urgency(a))
      .map((fixture) => [
        fixture,
        day.place(fixture, fixture.court, fixture.queued ? Math.max(from, now) : from),
      ]),
  );
  const waiting = day.open.filter((fixture) => !fixture.due);
  let beyond = 0;
  if (isCalling(settings)) beyond = byCalls(day, waiting, ends);
  else onDrawnCourts(day, waiting);

  const tablesEnd = day.feeders.tableEndsAt();
  const finish = Math.max(day.finish, tablesEnd < Infinity ? tablesEnd : 0);
  return { starts: day.starts, finish: finish + Math.ceil(beyond / atOnce) };
}
