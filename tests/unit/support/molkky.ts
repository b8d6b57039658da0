/**
 * Games in one line, such as "12 0 F 5". Sides are A, B, C in throwing order.
 *
 *   7        a throw; 0 is a miss     T:B       B throws out of turn
 *   [3,9]    the pins that fell       P:B  K:B  a penalty: set to 25, or keep the score
 *   F        a foot fault             #3=5      the third entry becomes 5 (F: a foot fault, x: none)
 *   U  R     undo, redo               quit      the game is abandoned
 *   C  M     time fault, wrong mate   W:B       B throws as the wrong side
 *   skip     a turn is skipped        stay:B    B stays in
 *   time     time is called           retire:B  B leaves; retire:B1 for its second player alone
 *   stop     finish now               forfeit:B B forfeits
 *   next     the next set starts      order=[[1,0],[0,1]]  new line-ups, between sets
 *   clock    the set's clock runs out #3=5!     an edit that keeps the result
 *   on       play on for a place      out:B in:B  B sits out, or comes back; out:B1 for one of a team
 *   join=7   a side joins on 7        #3+5      a 5 is inserted before the third entry
 *   #3+5>    the later throws move along; also after #3=x
 *   pause    pause or resume          +90       90 seconds pass, beside the ten that each word takes
 */

import {
  abandon,
  enter,
  forfeit,
  redo,
  togglePause,
  undo,
} from '../../../src/domain/core/commands.ts';
import { correct, correctKeepingResult } from '../../../src/domain/core/corrections.ts';
import { foldMatch } from '../../../src/domain/core/fold.ts';
import { append, startMatch } from '../../../src/domain/core/match.ts';
import { asFault, asThrow } from '../../../src/games/molkky/rules/amend.ts';
import { joinAlone } from '../../../src/games/molkky/rules/come-and-go.ts';
import { takesTurn } from '../../../src/games/molkky/rules/entries.ts';
import { rules } from '../../../src/games/molkky/rules/index.ts';
import { isIn, sideAt } from '../../../src/games/molkky/rules/state.ts';

export const START = 1_750_000_000;

export const rulesFor = (game) => (game === rules.id ? rules : undefined);
export const letterOf = (side) => (side === null ? null : String.fromCharCode(65 + side));
const sideOf = (letter) => letter.charCodeAt(0) - 65;

export function newGame({ id = 'm1', players = 2, teams, options = {}, ...changes } = {}) {
  const seats = (size, side) =>
    Array.from({ length: size }, (_, seat) => letterOf(side).toLowerCase() + (seat || ''));
  const setup = {
    game: rules.id,
    options: { ...rules.defaultOptions, ...options },
    sides: (teams ?? Array(players).fill(1)).map(seats),
    playedAt: START,
    sequence: 0,
    rated: true,
    ...changes,
  };
  return foldMatch(rules, startMatch(id, setup, setup.playedAt));
}

const PLAIN = {
  F: 'footFault',
  C: 'timeFault',
  M: 'wrongMate',
  skip: 'skip',
  time: 'callTime',
  clock: 'runOutOfTime',
  stop: 'stop',
  next: 'startSet',
  on: 'playOn',
};
const ON_A_SIDE = { T: 'outOfTurn', W: 'wrongSide', stay: 'reprieve', retire: 'retire' };

function commandFor(word) {
  if (/^-?[\d.]+$/.test(word)) return { type: 'throw', points: Number(word) };
  if (word.startsWith('[')) return { type: 'knockDown', pins: JSON.parse(word) };
  if (word in PLAIN) return { type: PLAIN[word] };
  if (word.startsWith('order=')) return { type: 'reorder', lineups: JSON.parse(word.slice(6)) };
  const [kind, letter] = word.split(':');
  if (kind === 'out' || kind === 'in') {
    return {
      type: kind === 'in' ? 'comeBack' : 'sitOut',
      side: sideOf(letter),
      player: Number(letter[1] ?? 0),
    };
  }
  if (kind in ON_A_SIDE) {
    const seat = letter[1] && { player: Number(letter[1]) };
    return { type: ON_A_SIDE[kind], side: sideOf(letter), ...seat };
  }
  if (kind === 'P' || kind === 'K') {
    return { type: 'penalise', side: sideOf(letter), keepScore: kind === 'K' };
  }
  throw new Error(`"${word}" is not in the notation`);
}

function decideCorrection(view, word) {
  const [position, result] = word.slice(1).replace(/[!>]/g, '').split(/[=+]/);
  const options = { inserts: word.includes('+'), movesAlong: word.includes('>') };
  const step = view.steps[position - 1];
  if (!step || result === 'x') return correct(view, step?.id ?? -1, null, options);
  if (!takesTurn(step.entry)) return { ok: false, code: 'notAThrow' };
  const entry =
    result === 'F' ? asFault(step.entry, 'footFaulted') : asThrow(step.entry, Number(result));
  return (word.endsWith('!') ? correctKeepingResult : correct)(view, step.id, entry, options);
}

export function decide(view, word) {
  if (word === 'U') return undo(view);
  if (word === 'R') return redo(view);
  if (word.startsWith('join='))
    return joinAlone(view, `late${view.match.events.length}`, Number(word.slice(5)));
  if (word === 'quit') return abandon(view);
  if (word === 'pause') return togglePause(view);
  if (word.startsWith('forfeit:')) return forfeit(view, [sideOf(word.at(-1))]);
  return word.startsWith('#') ? decideCorrection(view, word) : enter(view, commandFor(word));
}

/** Logs changes without asking the rules, ten seconds after the last event unless told when. */
export function logged(view, changes, at = view.match.events.at(-1).at + 10) {
  return foldMatch(rules, append(view.match, changes, at));
}

/** Plays on from a position. A refusal is a mistake in the test, so it throws. */
export function playOn(view, line) {
  let at = view.match.events.at(-1).at;
  return (line.match(/\S+/g) ?? []).reduce((current, word) => {
    at += word.startsWith('+') ? Number(word.slice(1)) : 10;
    if (word.startsWith('+')) return current;
    const decision = decide(current, word);
    if (!decision.ok) throw new Error(`"${word}" in "${line}" was refused: ${decision.code}`);
    return logged(current, decision.value, at);
  }, view);
}

export const play = (line, setup) => playOn(newGame(setup), line);

/** What a scorer would read off the screen. `struck` counts entries from 1, as the notation does. */
export function reading(view) {
  const { state, status, outcome, steps } = view;
  const sides = view.setup.sides.map((_, side) => side);
  return {
    status,
    scores: outcome.scores,
    places: outcome.places,
    turn: letterOf(rules.turn(state)),
    winner: status === 'finished' ? letterOf(outcome.places.indexOf(1)) : null,
    misses: sides.map((side) => sideAt(state, side).misses),
    out: sides.flatMap((side) => (isIn(state, side) ? [] : letterOf(side))).join(''),
    struck: steps.flatMap((step, index) => (step.struck ? index + 1 : [])),
  };
}

/** Two players: brings A to a score and back on turn, while B scores 1 a round. */
export function aOn(score) {
  const rounds = Array.from({ length: Math.ceil(score / 12) }, (_, round) => score - 12 * round);
  return rounds.map((left) => `${Math.min(left, 12)} 1`).join(' ');
}

/** Two sides, from the start of a set: the first to throw reaches 50, and the other has `score`. */
export function fiftyTo(score) {
  const replies = [0, 1, 2, 3].map((round) => Math.floor((score + round) / 4));
  return `${replies.map((points) => `12 ${points}`).join(' ')} 2`;
}

/** The same, but the second to throw reaches 50. */
export const secondTakes = (score) => `1 ${fiftyTo(score - 1)}`;

export const A_WINS = `${aOn(48)} 2`;
export const B_WINS = '0 1 0 1 0';
