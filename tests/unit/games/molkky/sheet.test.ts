import { expect, test } from 'vitest';
import { sheetSets } from '../../../../src/games/molkky/rules/rounds.ts';
import { A_WINS, aOn, play } from '../../support/molkky.ts';

/** Rounds between slashes; each box lists its entries by number (L: a lost throw), or is a dash. */
function sheetOf({ steps, setup }) {
  const box = (inBox) =>
    inBox.map(({ step, lost }) => (lost ? 'L' : steps.indexOf(step) + 1)).join('+') || '-';
  return sheetSets(steps, setup.sides.length)[0]
    .rounds.map((round) => round.map(box).join(' '))
    .join(' / ');
}

test.each([
  ['throws fill rounds in order', 2, '1 2 3', '1 2 / 3 -'],
  ['a penalty shares the box of its round', 2, '1 P:A 2', '1+2 3'],
  [
    'a side that is out has empty boxes',
    3,
    '0 1 1 0 1 1 0 1 1 1',
    '1 2 3 / 4 5 6 / 7 8 9 / - 10 -',
  ],
  ['a lost throw has its box', 2, 'W:B 1 2 3', '2 1+L / 3 4'],
  ['staying in shares the box of the miss', 2, '0 1 0 1 0 stay:A 1', '1 2 / 3 4 / 5+6 7'],
  ['struck throws keep their boxes', 2, '1 0 0 0 0 0 #1=0', '1 2 / 3 4 / 5 6'],
  [
    'a side brought back in has a gap',
    3,
    '0 1 1 0 1 1 0 1 1 1 1 #1=5 2',
    '1 2 3 / 4 5 6 / 7 8 9 / - 10 11 / 12 - -',
  ],
])('%s', (_rule, players, line, sheet) => {
  expect(sheetOf(play(line, { players }))).toBe(sheet);
});

test.each([
  ['5', []],
  ['0', ['miss']],
  ['F', ['fault']],
  ['T:B', ['fault']],
  ['K:A', ['penalty']],
  ['0 1 0 1 0', ['miss', 'out']],
  [`${aOn(48)} 3`, ['over']],
  [A_WINS, ['win']],
])('the last entry of "%s" is tagged %j', (line, tags) => {
  const { rules, steps } = play(line);
  expect(rules.tags(steps.at(-1))).toEqual(tags);
});
