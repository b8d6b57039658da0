// Plays a match to its end many times faster than `evolve`, by changing numbers in place. It has to
// say what the rules say: tests/unit/games/molkky/chance-rules.test.ts plays the two side by side.
import { molkkoutSchedule, throwsLeft } from '../molkkout.ts';
import { setCount } from '../options.ts';
import { setsWon } from '../outcome.ts';
import { nextOrder } from '../sets.ts';
import { startSet } from '../start.ts';
import { hasLeft, inMolkkout, type MolkkyState, sidesPlaying } from '../state.ts';
import { lastRoundOf, MOST_ROUNDS, type Rotation, rotationOf } from './position.ts';
import { MOLKKOUT_ROW, rowFor } from './throws.ts';

/** Gives the points of a player's throw in the situation of a row of their table. */
export type Thrower = (side: number, seat: number, row: number) => number;

interface Runner extends Rotation {
  side: number;
  isGone: boolean;
  isIn: boolean;
  score: number;
  misses: number;
  owed: number;
  /** Its Mölkkout throws to come. */
  throws: number;
  /** Over the sets that have ended. */
  sets: number;
  points: number;
}

function runnersOf(state: MolkkyState): Runner[] {
  const playing = sidesPlaying(state);
  return state.sides.map((own, side) => {
    const { seats, spared, next } = rotationOf(state, side);
    return {
      seats,
      spared,
      next,
      side,
      isGone: hasLeft(own),
      isIn: playing.includes(side),
      score: own.score,
      misses: own.misses,
      owed: own.owed,
      throws: throwsLeft(state, side),
      sets: setsWon(state, side),
      points: state.results.reduce((total, { scores }) => total + (scores[side] ?? 0), 0),
    };
  });
}

function passOn(runner: Runner): void {
  runner.next = runner.next + 1 < runner.seats.length ? runner.next + 1 : 0;
}

/** Leaves in only those of the sides that are in who have the most of something. Gives how many. */
function keepBest(runners: readonly Runner[], measure: 'score' | 'sets' | 'points'): number {
  let [best, count] = [-1, 0];
  for (const runner of runners) if (runner.isIn && runner[measure] > best) best = runner[measure];
  for (const runner of runners) {
    runner.isIn &&= runner[measure] === best;
    if (runner.isIn) count += 1;
  }
  return count;
}

/** Gives a function that plays an unfinished match out, and says who won; null for a draw. */
export function playOut(position: MolkkyState, thrower: Thrower): () => number | null {
  const state =
    position.phase === 'break'
      ? startSet(position, { set: position.set + 1, order: nextOrder(position) }, 0)
      : position;
  const { target, fallback, missLimit, match, tieBreak, roundLimit, handicaps } = state.options;
  const sets = setCount(state.options);
  const atStart = runnersOf(state);
  const runners = runnersOf(state);
  const orderInPlay = state.order.flatMap((side) => runners[side] ?? []);
  const due = orderInPlay.findIndex(({ side }) => side === state.turn);
  const roundsLeft = Math.min(MOST_ROUNDS, lastRoundOf(state) - state.round + 1);
  const rotations = runners.map((_, at) => [...runners.slice(at), ...runners.slice(0, at)]);
  const reversed = match?.type === 'points' && sets === 2 ? runners.toReversed() : null;
  const molkkoutThrows = new Map<number, number>();

  /** Leaves in the side that took the set, or those that tied for it. Gives how many they are. */
  function playSet(order: readonly Runner[], first: number, rounds: number): number {
    let playing = 0;
    for (const { isIn } of order) if (isIn) playing += 1;
    // The side that is due throws, whatever it owes.
    let isDue = true;
    play: for (let round = 0; round < rounds; round += 1) {
      for (let at = round === 0 ? first : 0; at < order.length; at += 1) {
        const runner = order[at] as Runner;
        if (!runner.isIn) continue;
        const missesCount = !runner.spared[runner.next];
        const isThreatened = missesCount && runner.misses + 1 === missLimit;
        let points = 0;
        if (runner.owed > 0 && !isDue) runner.owed -= 1;
        else {
          const row = rowFor(target - runner.score, isThreatened);
          points = thrower(runner.side, runner.seats[runner.next] ?? 0, row);
        }
        isDue = false;
        passOn(runner);
        if (points > 0) {
          runner.misses = 0;
          runner.score = runner.score + points > target ? fallback : runner.score + points;
          if (runner.score === target) break play;
        } else if (isThreatened) {
          runner.isIn = false;
          playing -= 1;
          if (playing === 1) break play;
        } else if (missesCount) runner.misses += 1;
      }
    }
    for (const runner of order)
      if (runner.isIn) runner.points += playing > 1 ? runner.score : target;
    const leaders = keepBest(runners, 'score');
    for (const runner of order) if (runner.isIn && leaders === 1) runner.sets += 1;
    return leaders;
  }

  function isOutOfReach(setsLeft: number): boolean {
    let [most, next] = [0, 0];
    for (const { isGone, sets: won } of runners) {
      if (isGone) continue;
      next = Math.max(next, Math.min(most, won));
      most = Math.max(most, won);
    }
    return most > next + setsLeft;
  }

  function orderOf(set: number): readonly Runner[] {
    const rotated = reversed ?? rotations[set % runners.length] ?? runners;
    if (match?.type !== 'bestOf' || set + 1 < sets) return rotated;
    const ahead = rotated.reduce((best, runner) => (runner.points > best.points ? runner : best));
    return rotations[ahead.side] ?? runners;
  }

  /** Leaves in the leaders of the match. Gives how many they are. */
  function playSets(): number {
    const leaders = playSet(orderInPlay, due, roundsLeft);
    if (!match) return leaders;
    const isBestOf = match.type === 'bestOf';
    for (let set = state.set + 1; set < sets && !(isBestOf && isOutOfReach(sets - set)); set += 1) {
      for (const runner of runners) {
        runner.isIn = !runner.isGone;
        runner.score = handicaps?.[runner.side] ?? 0;
        runner.misses = runner.owed = runner.next = 0;
      }
      playSet(orderOf(set), 0, roundLimit ?? MOST_ROUNDS);
    }
    for (const runner of runners) runner.isIn = !runner.isGone;
    return keepBest(runners, isBestOf ? 'sets' : 'points');
  }

  function startMolkkout(): void {
    let tied = 0;
    for (const { isIn, side } of runners) if (isIn) tied |= 1 << side;
    if (!molkkoutThrows.has(tied)) {
      const order = runners.flatMap(({ isIn, side }) => (isIn ? side : []));
      molkkoutThrows.set(tied, molkkoutSchedule({ ...state, order }).length / order.length);
    }
    for (const runner of runners) {
      runner.score = runner.next = 0;
      runner.throws = molkkoutThrows.get(tied) ?? 0;
    }
  }

  /** Only the totals matter, so each side takes all its throws at once. */
  function playMolkkout(): number {
    for (let round = 0; ; round += 1) {
      for (const runner of runners) {
        for (; runner.isIn && runner.throws > 0; runner.throws -= 1) {
          runner.score += thrower(runner.side, runner.seats[runner.next] ?? 0, MOLKKOUT_ROW);
          passOn(runner);
        }
      }
      const leaders = keepBest(runners, 'score');
      if (leaders === 1 || round === MOST_ROUNDS) return leaders;
      const extra = Math.max(...runners.map(({ isIn, seats }) => (isIn ? seats.length : 0)));
      for (const runner of runners) runner.throws = extra;
    }
  }

  const isInMolkkout = inMolkkout(state);
  return () => {
    for (const runner of runners) {
      const start = atStart[runner.side] as Runner;
      runner.next = start.next;
      runner.isIn = start.isIn;
      runner.score = start.score;
      runner.misses = start.misses;
      runner.owed = start.owed;
      runner.throws = start.throws;
      runner.sets = start.sets;
      runner.points = start.points;
    }
    let leaders = isInMolkkout ? playMolkkout() : playSets();
    if (leaders > 1 && tieBreak && !isInMolkkout) {
      startMolkkout();
      leaders = playMolkkout();
    }
    return leaders === 1 ? runners.findIndex(({ isIn }) => isIn) : null;
  };
}
