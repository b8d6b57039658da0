import fc from 'fast-check';
import { expect, test } from 'vitest';
import { takesTurn } from '../../../../src/games/molkky/rules/entries.ts';
import { forecast } from '../../../../src/games/molkky/rules/forecast.ts';
import { sheetSets } from '../../../../src/games/molkky/rules/rounds.ts';
import { anyGame, correctedTo, entryWord, uncorrectedGame } from '../../support/arbitraries.ts';
import { decide, logged, newGame, playOn, reading } from '../../support/molkky.ts';

const position = ({ state, steps, status, outcome }) => ({ state, steps, status, outcome });

/** A game before and after one correction that the rules accept. */
const correction = fc
  .tuple(anyGame, fc.nat(), correctedTo)
  .map(([view, pick, result]) => [
    view,
    decide(view, `#${(pick % view.steps.length) + 1}=${result}`),
  ])
  .filter(([, decision]) => decision.ok)
  .map(([view, decision]) => [view, logged(view, decision.value)]);

const boxesOf = ({ steps, setup }) =>
  sheetSets(steps, setup.sides.length).flatMap(({ rounds }) => rounds.flat());

const holds = (...parts) => fc.assert(fc.property(...parts));

test('the generated games include wins, sides going out and struck entries', () => {
  const games = fc.sample(anyGame).map(reading);
  expect(games.some(({ scores }) => scores.includes(50))).toBe(true);
  expect(games.some(({ out }) => out !== '')).toBe(true);
  expect(games.some(({ struck }) => struck.length > 1)).toBe(true);
});

test('any correction followed by its undo gives the same state', () => {
  holds(correction, ([before, after]) => {
    expect(position(playOn(after, 'U'))).toEqual(position(before));
    expect(position(playOn(after, 'U R'))).toEqual(position(after));
  });
});

test('a correction removes no entry, hands none over and restores none', () => {
  const owners = ({ steps }) => steps.map(({ id, entry }) => [id, entry.side]);
  holds(correction, ([before, after]) => {
    expect(owners(after)).toEqual(owners(before));
    expect(reading(after).struck).toEqual(expect.arrayContaining(reading(before).struck));
  });
});

test('any entry followed by its undo gives the same state', () => {
  holds(anyGame, entryWord, (view, word) => {
    fc.pre(decide(view, word).ok);
    expect(position(playOn(view, `${word} U`))).toEqual(position(view));
  });
});

test('undoing everything gives a new game, and redoing it all gives the game back', () => {
  holds(anyGame, (view) => {
    const count = view.history.done.length;
    const emptied = playOn(view, 'U '.repeat(count));
    expect(position(emptied)).toEqual(position(newGame({ sides: view.setup.sides })));
    expect(position(playOn(emptied, 'R '.repeat(count)))).toEqual(position(view));
  });
});

test('a game is over exactly when a side has 50 or is alone, and then has one winner', () => {
  holds(anyGame, (view) => {
    const { scores, places, out, status, turn, winner } = reading(view);
    expect(Math.max(...scores)).toBeLessThanOrEqual(50);
    expect(status === 'finished').toBe(scores.includes(50) || out.length === scores.length - 1);
    expect([...out]).not.toContain(turn ?? winner);
    if (winner) expect(places.filter((place) => place === 1)).toHaveLength(1);
  });
});

test('a side is out exactly when it is on three misses', () => {
  holds(anyGame, (view) => {
    const { misses, out } = reading(view);
    expect(misses.flatMap((count, side) => (count >= 3 ? 'ABCD'[side] : [])).join('')).toBe(out);
  });
});

test('what a key says it would do is what it does', () => {
  holds(anyGame, fc.nat(12), (view, points) => {
    fc.pre(view.status === 'playing');
    const { after } = forecast(view.state, { type: 'throw', points });
    expect(playOn(view, String(points)).state).toEqual(after);
  });
});

test('the sheet shows every entry once', () => {
  holds(anyGame, (view) => {
    const shown = boxesOf(view).flatMap((box) => box.map(({ step }) => step.id));
    expect(shown.sort((a, b) => a - b)).toEqual(view.steps.map(({ id }) => id));
  });
});

test('without edits, no box of the sheet holds two throws', () => {
  holds(uncorrectedGame, (view) => {
    const crowded = (box) => box.filter(({ step }) => takesTurn(step.entry)).length > 1;
    expect(boxesOf(view).filter(crowded)).toEqual([]);
  });
});
