/**
 * Games in one line, such as "12 0 F 5". Sides are A, B, C in throwing order.
 *
 *   7        a throw; 0 is a miss     T:B       B throws out of turn
 *   [3,9]    the pins that fell       P:B  K:B  a penalty: set to 25, or keep the score
 *   F        a foot fault             #3=5      the third entry becomes 5 (F: a foot fault, x: none)
 *   U  R     undo, redo               quit      the game is abandoned
 */
import { abandon, correct, enter, redo, undo } from '../../../src/core/commands.ts';
import { foldMatch } from '../../../src/core/fold.ts';
import { append, startMatch } from '../../../src/core/match.ts';
import { asFootFault, asThrow } from '../../../src/games/molkky/rules/amend.ts';
import { takesTurn } from '../../../src/games/molkky/rules/entries.ts';
import { rules } from '../../../src/games/molkky/rules/index.ts';
import { isIn, sideAt } from '../../../src/games/molkky/rules/state.ts';

export const START = 1_750_000_000;

export const rulesFor = (game) => (game === rules.id ? rules : undefined);
export const letterOf = (side) => (side === null ? null : String.fromCharCode(65 + side));
const sideOf = (letter) => letter.charCodeAt(0) - 65;

export function newGame({ id = 'm1', players = 2, options = {}, ...changes } = {}) {
  const setup = {
    game: rules.id,
    options: { ...rules.defaultOptions, ...options },
    sides: Array.from({ length: players }, (_, side) => [letterOf(side).toLowerCase()]),
    playedAt: START,
    sequence: 0,
    rated: true,
    ...changes,
  };
  return foldMatch(rules, startMatch(id, setup, setup.playedAt));
}

function commandFor(word) {
  if (/^-?[\d.]+$/.test(word)) return { type: 'throw', points: Number(word) };
  if (word.startsWith('[')) return { type: 'knockDown', pins: JSON.parse(word) };
  if (word === 'F') return { type: 'footFault' };
  const [kind, letter] = word.split(':');
  if (kind === 'T') return { type: 'outOfTurn', side: sideOf(letter) };
  if (kind === 'P' || kind === 'K') {
    return { type: 'penalise', side: sideOf(letter), keepScore: kind === 'K' };
  }
  throw new Error(`"${word}" is not in the notation`);
}

function decideCorrection(view, word) {
  const [position, result] = word.slice(1).split('=');
  const step = view.steps[position - 1];
  if (!step || result === 'x') return correct(view, step?.id ?? -1, null);
  if (!takesTurn(step.entry)) return { ok: false, code: 'notAThrow' };
  const entry = result === 'F' ? asFootFault(step.entry) : asThrow(step.entry, Number(result));
  return correct(view, step.id, entry);
}

export function decide(view, word) {
  if (word === 'U') return undo(view);
  if (word === 'R') return redo(view);
  if (word === 'quit') return abandon(view);
  return word.startsWith('#') ? decideCorrection(view, word) : enter(view, commandFor(word));
}

/** Logs changes without asking the rules, ten seconds after the last event unless told when. */
export function logged(view, changes, at = view.match.events.at(-1).at + 10) {
  return foldMatch(rules, append(view.match, changes, at));
}

/** Plays on from a position. A refusal is a mistake in the test, so it throws. */
export function playOn(view, line) {
  return (line.match(/\S+/g) ?? []).reduce((current, word) => {
    const decision = decide(current, word);
    if (!decision.ok) throw new Error(`"${word}" in "${line}" was refused: ${decision.code}`);
    return logged(current, decision.value);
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

export const A_WINS = `${aOn(48)} 2`;
export const B_WINS = '0 1 0 1 0';
