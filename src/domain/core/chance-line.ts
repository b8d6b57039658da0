// What is shown of a match's forecasts. A line has one for the start and one after each step.
import { sum } from 'es-toolkit';
import type { MatchView } from './fold.ts';
import { certainty, type Forecast } from './forecaster.ts';
import { soleWinner } from './places.ts';
import { isCounted } from './tally.ts';

export interface Percentage {
  whole: number;
  /** It is 0 or 100 only by rounding, and must not be shown as a certainty. */
  isNearly: boolean;
}

/** Each side's and then the draw's. They add up to 100: the largest remainders are rounded up. */
export function percentagesOf({ wins, draw }: Forecast): Percentage[] {
  const exact = [...wins, draw].map((share) => 100 * share);
  const remainder = (at: number): number => (exact[at] ?? 0) % 1;
  const roundedUp = [...exact.keys()]
    .sort((a, b) => remainder(b) - remainder(a))
    .slice(0, 100 - sum(exact.map(Math.floor)));
  return exact.map((value, at) => {
    const whole = Math.floor(value) + Number(roundedUp.includes(at));
    return { whole, isNearly: whole % 100 === 0 && value !== whole };
  });
}

/** The state at the start, and after each step. */
export function statesOf({ steps, state }: MatchView): unknown[] {
  return [steps[0]?.before ?? state, ...steps.map(({ after }) => after)];
}

/** A forfeit or a typed result decides a match, whatever its last position was. */
export function finalForecast({ status, outcome: { places } }: MatchView): Forecast | null {
  return status === 'finished' ? certainty(places.length, soleWinner(places)) : null;
}

function winnerByPlay({ status, forcedEnd, outcome }: MatchView): number | null {
  return status === 'finished' && !forcedEnd ? soleWinner(outcome.places) : null;
}

export interface Turn {
  winner: number;
  /** In the line: 1 is after the first step. */
  position: number;
}

/**
 * The move that raised the winner's chance most. The move that settles a match always raises it, so
 * that one counts only if another side was the favourite until then.
 */
export function turningMove(view: MatchView, line: readonly Forecast[]): Turn | null {
  const winner = winnerByPlay(view);
  if (winner === null) return null;
  let [turn, most]: [Turn | null, number] = [null, 0];
  for (const [at, { number }] of view.steps.entries()) {
    const before = line[at]?.wins ?? [];
    const [from = 0, to = 0] = [before[winner], line[at + 1]?.wins[winner]];
    const wasExpected = to === 1 && from === Math.max(...before);
    if (number === null || wasExpected || to - from <= most) continue;
    [turn, most] = [{ winner, position: at + 1 }, to - from];
  }
  return turn;
}

/** Of an even share: 15% between two sides, 7.5% among four. */
const LONG_ODDS = 0.3;

/**
 * Where the winner's chance was lowest, if that is worth telling. Not after the rules were bent,
 * since a forecast does not foresee that a side is let back in or that another goes home.
 */
export function longOdds(view: MatchView, line: readonly Forecast[]): Turn | null {
  const winner = winnerByPlay(view);
  if (winner === null || !isCounted(view) || view.rules.isBent?.(view.state)) return null;
  const chances = line.map(({ wins }) => wins[winner] ?? 0);
  const lowest = Math.min(...chances);
  const isLong = lowest > 0 && lowest <= LONG_ODDS / view.outcome.places.length;
  return isLong ? { winner, position: chances.indexOf(lowest) } : null;
}
