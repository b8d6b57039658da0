// Which waiting matches get the free courts. Real calls and the timetable both ask here.
import type { Seconds } from '../../core/record.ts';
import type { Fixture } from '../fixture.ts';
import { type CallSettings, leastRest } from './calling.ts';
import { MINUTE } from './settings.ts';
import { bookedAt, type TimeSettings } from './times.ts';

/** Whoever finished less than this long ago would rather wait. */
const BREATHER: Seconds = 5 * MINUTE;

/** A match that has a time is called this long before it. */
const NOTICE: Seconds = 10 * MINUTE;

/** The lowest goes first. Each step is wider than all that can be added within it. */
const RANK = { booked: 0, pressing: 1e3, rested: 2e3, putOff: 3e3, resting: 1e4, early: 1e7 };

/** The courts and the entrants at one moment. Entrants go by their seed. */
export interface Field {
  settings: CallSettings & TimeSettings;
  now: Seconds;
  /** The courts that have no match, lowest first. */
  free: Set<number>;
  busy: boolean[];
  /** When each last finished a match. */
  lastEnds: Seconds[];
  /** Those who came off a court last. */
  justOff: readonly number[];
  /** How many matches each has yet to be called to, and how many wait in all. */
  loads: number[];
  waiting: number;
}

export function forEachSeed({ sides }: Fixture, visit: (seed: number) => void): void {
  for (const { entrants } of sides) if (entrants) for (const { seed } of entrants) visit(seed);
}

/** The highest of `values` among its entrants, or 0. */
export function highest(fixture: Fixture, values: readonly number[]): number {
  let most = 0;
  forEachSeed(fixture, (seed) => {
    most = Math.max(most, values[seed] ?? 0);
  });
  return most;
}

export function areFree({ sides }: Fixture, busy: readonly boolean[]): boolean {
  return sides.every(({ entrants }) => !entrants?.some(({ seed }) => busy[seed]));
}

export function countLoads(field: Field, waiting: readonly Fixture[]): void {
  const { loads } = field;
  const add = (seed: number): void => {
    loads[seed] = (loads[seed] ?? 0) + 1;
  };
  for (const fixture of waiting) forEachSeed(fixture, add);
  field.waiting += waiting.length;
}

/** Takes a match that was counted by `countLoads` out of the queue, and onto a court. */
export function occupy(field: Field, fixture: Fixture, court: number): void {
  field.free.delete(court);
  field.waiting -= 1;
  forEachSeed(fixture, (seed) => {
    field.busy[seed] = true;
    field.loads[seed] = (field.loads[seed] ?? 1) - 1;
  });
}

/** When all its entrants have had the least rest that the organiser asked for. */
export function restedAt({ settings, lastEnds }: Field, fixture: Fixture): Seconds {
  const [lastEnd, rest] = [highest(fixture, lastEnds), leastRest(settings)];
  return lastEnd > 0 && rest > 0 ? lastEnd + rest : 0;
}

export function isPutOff({ round, drawnRound }: Fixture): boolean {
  return round > drawnRound;
}

function rankOf(field: Field, fixture: Fixture): number {
  const { settings, now } = field;
  if (fixture.time !== null) {
    const wait = bookedAt(settings, fixture.time, now) - now;
    return wait > NOTICE ? RANK.early + wait : RANK.booked;
  }
  const wait = restedAt(field, fixture) - now;
  if (wait > 0) return RANK.resting + wait;
  if (isPutOff(fixture)) return RANK.putOff;

  let tiredness = Number(highest(fixture, field.lastEnds) > now - BREATHER);
  forEachSeed(fixture, (seed) => {
    if (field.justOff.includes(seed)) tiredness = 2;
  });
  // An entrant with as many matches left as the courts have turns would end the day alone.
  const load = highest(fixture, field.loads);
  const turns = Math.ceil(field.waiting / (settings.courts ?? 1));
  return (load >= turns ? RANK.pressing - 3 * load : RANK.rested) + tiredness;
}

/** A match that waits for its time must not keep its entrants from the matches before it. */
function wouldBlock(fixture: Fixture, playable: readonly Fixture[], field: Field): boolean {
  const later: number[] = [];
  for (const other of playable) {
    if (other.time === null || other.time < (fixture.time ?? '')) continue;
    forEachSeed(other, (seed) => {
      later[seed] = (later[seed] ?? 0) + 1;
    });
  }
  let blocks = false;
  forEachSeed(fixture, (seed) => {
    blocks ||= (field.loads[seed] ?? 0) > (later[seed] ?? 0);
  });
  return blocks;
}

/**
 * Fills the free courts from `playable`, which is in playing order, and occupies them. A match that
 * has a `court` can go only there. `liked` is the court that any other takes if it is free.
 */
export function chooseMatches(
  field: Field,
  playable: readonly Fixture[],
  liked: (fixture: Fixture) => number = () => 0,
): Map<Fixture, number> {
  const { free, busy } = field;
  const chosen = new Map<Fixture, number>();
  if (free.size === 0) return chosen;
  const ranked = playable
    .filter((fixture) => areFree(fixture, busy))
    .map((fixture) => ({ fixture, rank: rankOf(field, fixture) }))
    .sort((a, b) => a.rank - b.rank);
  for (const { fixture, rank } of ranked) {
    const [lowest] = free;
    if (lowest === undefined) break;
    if (!areFree(fixture, busy)) continue;
    const court = fixture.court || (free.has(liked(fixture)) ? liked(fixture) : lowest);
    if (!free.has(court) || (rank >= RANK.early && wouldBlock(fixture, playable, field))) continue;
    occupy(field, fixture, court);
    chosen.set(fixture, court);
  }
  return chosen;
}
