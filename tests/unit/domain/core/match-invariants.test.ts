import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packLogs, unpackLogs } from '../../../../src/domain/formats/packed-logs.ts';
import { parseMatch } from '../../../../src/domain/records/schemas/match.ts';
import { withFormatVersion } from '../../../../src/domain/records/version.ts';
import { sheetSets } from '../../../../src/games/molkky/rules/rounds.ts';
import { inMolkkout, sidesPlaying } from '../../../../src/games/molkky/rules/state.ts';
import { anyMatch, correctedTo } from '../../support/arbitraries.ts';
import { decide, logged, playOn, rulesFor } from '../../support/molkky.ts';

const holds = (...parts) => fc.assert(fc.property(...parts));
const position = ({ state, steps, status, outcome }) => ({ state, steps, status, outcome });

test('the generated matches reach later sets, Mölkkout, lost throws and struck entries', () => {
  const matches = fc.sample(anyMatch, 300);
  expect(matches.some(({ state }) => state.set === 2)).toBe(true);
  expect(matches.some(({ state }) => state.set > 0 && inMolkkout(state))).toBe(true);
  expect(matches.some(({ steps }) => steps.some(({ after }) => after.lost.length > 0))).toBe(true);
  expect(matches.some(({ steps }) => steps.some(({ struck }) => struck))).toBe(true);
});

test('under any rules, a correction followed by its undo gives the same state', () => {
  holds(anyMatch, fc.nat(), correctedTo, (view, pick, result) => {
    const decision = decide(view, `#${(pick % view.steps.length) + 1}=${result}`);
    fc.pre(decision.ok);
    expect(position(playOn(logged(view, decision.value), 'U'))).toEqual(position(view));
  });
});

test('a match that is not over can always go on, and one that is over has a first place', () => {
  holds(anyMatch, (view) => {
    const { phase, turn } = view.state;
    expect(view.status === 'finished').toBe(phase === 'over');
    expect(view.outcome.places).toContain(1);
    if (phase === 'throwing') expect(sidesPlaying(view.state)).toContain(turn);
    if (phase !== 'over') expect(decide(view, phase === 'break' ? 'next' : '2').ok).toBe(true);
  });
});

test('under any rules, the sheet shows every entry once', () => {
  holds(anyMatch, ({ steps, setup }) => {
    const shown = sheetSets(steps, setup.sides.length).flatMap(({ rounds, notes }) => [
      ...rounds.flat(2).flatMap(({ step, lost }) => (lost ? [] : step.id)),
      ...notes.map(({ id }) => id),
    ]);
    expect(shown.sort((a, b) => a - b)).toEqual(steps.map(({ id }) => id));
  });
});

test('whatever can be played can be stored and read back', () => {
  holds(anyMatch, ({ match }) => {
    expect(parseMatch(JSON.parse(JSON.stringify(withFormatVersion(match))), rulesFor)).toEqual({
      ok: true,
      value: match,
    });
  });
});

test('whatever can be played can be packed into a link', () => {
  holds(anyMatch, ({ match }) => {
    expect(unpackLogs(packLogs([match]).packed, Infinity)).toEqual({ ok: true, value: [match] });
  });
});
