// The exact chances in a match of one set. No side's throws depend on another's, so each side is
// followed alone, turn by turn, and the sides are then multiplied together.
import { sum } from 'es-toolkit';
import type { Forecast } from '../../../../domain/core/forecaster.ts';
import { type MolkkyState, sideAt, sidesPlaying } from '../state.ts';
import type { ThrowModel } from './learn.ts';
import { lastRoundOf, MOST_ROUNDS, type Rotation, rotationOf } from './position.ts';
import { DEFAULT_THROWS, rowFor, SCORES } from './throws.ts';

/** Once the set is this unlikely to be still going on, the rest is left out. */
const NEGLIGIBLE = 1e-4;

/** One side's chances, had it the field to itself. */
interface Course extends Rotation {
  side: number;
  /** Of each score and run of misses, at `misses * target + score`. */
  shares: Float64Array;
  spare: Float64Array;
  /** Of having neither finished nor gone out. */
  playing: number;
  out: number;
  owed: number;
}

function courseOf(state: MolkkyState, side: number): Course {
  const { target, missLimit } = state.options;
  const { score, misses, owed } = sideAt(state, side);
  const shares = new Float64Array(target * (missLimit ?? 1));
  const spare = shares.slice();
  shares[(missLimit ? misses : 0) * target + score] = 1;
  return { ...rotationOf(state, side), side, shares, spare, playing: 1, out: 0, owed };
}

/** Moves a course on by a turn. A lost turn is a miss (clause 4.10). */
function takeTurn(
  course: Course,
  { options: { target, fallback, missLimit } }: MolkkyState,
  model: ThrowModel,
  isLost: boolean,
): { finishes: number; goesOut: number } {
  const { shares, seats, next } = course;
  const table = model[course.side]?.[seats[next] ?? 0] ?? DEFAULT_THROWS;
  const missesCount = missLimit !== null && !course.spared[next];
  const after = course.spare.fill(0);
  let [finishes, goesOut] = [0, 0];
  for (let at = 0; at < shares.length; at += 1) {
    const share = shares[at] ?? 0;
    if (share === 0) continue;
    const score = at % target;
    const isThreatened = missesCount && at + target >= shares.length;
    const row = rowFor(target - score, isThreatened) * SCORES;
    const missed = isLost ? share : share * (table[row] ?? 0);
    const onMiss = missesCount ? at + target : at;
    if (isThreatened) goesOut += missed;
    else after[onMiss] = (after[onMiss] ?? 0) + missed;
    for (let points = 1; points < SCORES && !isLost; points += 1) {
      const hit = share * (table[row + points] ?? 0);
      const total = score + points > target ? fallback : score + points;
      if (total === target) finishes += hit;
      else after[total] = (after[total] ?? 0) + hit;
    }
  }
  [course.shares, course.spare] = [after, shares];
  course.next = (next + 1) % seats.length;
  course.playing = Math.max(0, course.playing - finishes - goesOut);
  course.out += goesOut;
  return { finishes, goesOut };
}

function productOf(courses: readonly Course[], factor: (course: Course) => number): number {
  return courses.reduce((product, course) => product * factor(course), 1);
}

/** The chance of playing on with each score. */
function byScore({ shares }: Course, target: number): Float64Array {
  const scores = new Float64Array(target);
  shares.forEach((share, at) => {
    scores[at % target] = (scores[at % target] ?? 0) + share;
  });
  return scores;
}

/** At the limit: each side's chance that it alone has the highest score, with a rival still in. */
function leadsAtLimit(courses: readonly Course[], target: number): number[] {
  const scores = courses.map((course) => byScore(course, target));
  const beaten = courses.map(({ out }) => out);
  const leads = courses.map(() => 0);
  for (let score = 0; score < target; score += 1) {
    courses.forEach((_, own) => {
      const allBeaten = beaten.reduce((all, one, at) => (at === own ? all : all * one), 1);
      const allOut = courses.reduce((all, { out }, at) => (at === own ? all : all * out), 1);
      leads[own] = (leads[own] ?? 0) + (scores[own]?.[score] ?? 0) * (allBeaten - allOut);
    });
    scores.forEach((shares, at) => {
      beaten[at] = (beaten[at] ?? 0) + (shares[score] ?? 0);
    });
  }
  return leads;
}

/** For a set in play that nobody has finished. A tie at its limit is a draw. */
export function oneSet(state: MolkkyState, model: ThrowModel): Forecast {
  const courses = sidesPlaying(state).map((side) => courseOf(state, side));
  const rivals = courses.map((course) => courses.filter((other) => other !== course));
  const wins = state.sides.map(() => 0);
  const credit = ({ side }: Course, share: number): void => {
    wins[side] = (wins[side] ?? 0) + share;
  };
  const lastRound = Math.min(lastRoundOf(state), state.round + MOST_ROUNDS);
  const due = courses.findIndex(({ side }) => side === state.turn);

  for (let round = state.round; round <= lastRound; round += 1) {
    for (const [at, course] of courses.entries()) {
      if (round === state.round && at < due) continue;
      // The side that is due throws, whatever it owes.
      const isLost = course.owed > 0 && !(round === state.round && at === due);
      course.owed -= Number(isLost);
      const { finishes, goesOut } = takeTurn(course, state, model, isLost);
      const others = rivals[at] ?? [];
      const noneFinished = productOf(others, ({ playing, out }) => playing + out);
      credit(course, finishes * (noneFinished - productOf(others, ({ out }) => out)));
      for (const last of goesOut > 0 ? others : []) {
        const alone = productOf(others, (other) => (other === last ? other.playing : other.out));
        credit(last, goesOut * alone);
      }
    }
    if (1 - sum(wins) < NEGLIGIBLE && round < lastRound) return { wins, draw: 0 };
  }
  const leads = leadsAtLimit(courses, state.options.target);
  for (const [at, course] of courses.entries()) credit(course, leads[at] ?? 0);
  return { wins, draw: Math.max(0, 1 - sum(wins)) };
}
