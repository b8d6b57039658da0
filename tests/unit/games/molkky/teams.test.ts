import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  dealTeams,
  drawTeams,
  inPlayingOrder,
  moveToTeam,
  readTeamNames,
  seatInTeams,
} from '../../../../src/domain/core/teams.ts';
import { takesTurn } from '../../../../src/games/molkky/rules/entries.ts';
import { playerFigures } from '../../../../src/games/molkky/rules/player-figures.ts';
import { PRESETS } from '../../../../src/games/molkky/rules/presets.ts';
import { aOn, decide, fiftyTo, letterOf, play, reading } from '../../support/molkky.ts';

const options = PRESETS.competition;

/** Such as "A0 B0 A1": the side and the seat of each throw. */
const throwers = ({ steps }) =>
  steps
    .filter(({ entry }) => takesTurn(entry))
    .map(({ entry }) => letterOf(entry.side) + entry.player)
    .join(' ');

test.each([
  [
    'uneven teams each keep their own rotation',
    [2, 3],
    '1 1 1 1 1 1 1 1',
    'A0 B0 A1 B1 A0 B2 A1 B0',
  ],
  ['the wrong team-mate leaves the rotation as it was', [2, 2], 'M 1 1 1', 'A0 B0 A1 B1'],
  ['a lost throw is lost by the team-mate who was due', [2, 2], 'W:B 1 1 1', 'A0 A1 B1'],
  ['a retired team-mate is passed over', [3, 1], '1 retire:A1 1 1 1 1', 'A0 B0 A2 B0 A0'],
  ['an edit keeps each throw with its player', [2, 2], '1 1 1 #1=F 1', 'A0 B0 A1 B1'],
])('%s', (_rule, teams, line, expected) => {
  expect(throwers(play(line, { teams, options }))).toBe(expected);
});

test('the order can change between sets, to another order of the same players', () => {
  const setup = { teams: [2, 3], options };
  const view = play(`${fiftyTo(8)} order=[[1,0],[2,0,1]] next 1 1 1 1`, setup);
  expect(throwers(view).slice(-11)).toBe('B2 A1 B0 A0');
  for (const lineups of ['[[0,0],[0,1,2]]', '[[0,1]]', '[[0,1],[0,1,3]]']) {
    expect(decide(play(fiftyTo(8), setup), `order=${lineups}`)).toMatchObject({
      code: 'impossible',
    });
  }
});

test.each([
  ['the miss streak is the team’s', '0 1 0 1 0', { out: 'A' }],
  [
    'wrong team-mate on 37: a miss, and 25',
    `${aOn(37)} M`,
    { scores: [25, 4], misses: [1, 0], turn: 'B' },
  ],
  ['wrong team-mate on 36: only a miss', `${aOn(36)} M`, { scores: [36, 3], misses: [1, 0] }],
  [
    'a time fault on 40 is a plain miss',
    `${aOn(40)} C`,
    { scores: [40, 4], misses: [1, 0], turn: 'B' },
  ],
  ['wrong side on 40: 25, and the turn stays', `${aOn(40)} 0 W:A`, { scores: [25, 4], turn: 'B' }],
  ['the wrong side’s next throw is skipped as one miss', 'W:B 5', { misses: [0, 1], turn: 'A' }],
  ['and only that one', 'W:B 5 5', { misses: [0, 1], turn: 'B' }],
  ['a skipped throw can be the third miss', '1 0 1 0 W:B 1', { out: 'B', scores: [50, 0] }],
])('%s', (_rule, line, expected) => {
  expect(reading(play(line, { teams: [2, 2], options }))).toMatchObject(expected);
});

test('each throw is credited to the player who made it', () => {
  const { steps } = play('12 1 0 1 12 1 12 1 12 1 2', { teams: [2, 1] });
  expect(playerFigures(steps, 0, 0)).toMatchObject({
    throws: 3,
    points: 36,
    misses: 0,
    finishing: [],
  });
  expect(playerFigures(steps, 0, 1)).toMatchObject({
    throws: 3,
    points: 14,
    misses: 1,
    finishing: [{ needed: 2, points: 2 }],
    fewestToWin: 6,
  });
});

const lineups = (teams) => teams.map(({ players }) => players.join('')).join(' ');

test('teams follow the roster: a newcomer joins the smallest, and a leaver goes', () => {
  const teams = dealTeams([...'abcde'], 2, []);
  expect(lineups(teams)).toBe('ace bd');
  expect(lineups(seatInTeams([...'abcdef'], teams))).toBe('ace bdf');
  expect(lineups(seatInTeams([...'edba'], teams))).toBe('ea db');
  expect(lineups(inPlayingOrder([...'bacde'], moveToTeam(teams, 'e', 1)))).toBe('bde ac');
});

test('a draw seats everybody once, in teams that differ by one at most', () => {
  const draws = fc.infiniteStream(fc.double({ min: 0, max: 0.999, noNaN: true }));
  fc.assert(
    fc.property(
      fc.integer({ min: 4, max: 24 }),
      fc.integer({ min: 2, max: 4 }),
      draws,
      (size, count, random) => {
        const players = Array.from({ length: size }, (_, index) => `p${index}`);
        const teams = drawTeams(dealTeams(players, count, []), () => random.next().value);
        const sizes = teams.map((team) => team.players.length);
        expect(teams.flatMap((team) => team.players).sort()).toEqual(players.toSorted());
        expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThanOrEqual(1);
      },
    ),
  );
});

test.each([
  [[' Reds ', ''], { value: ['Reds', null] }],
  [['Reds', 'reds '], { code: 'duplicate' }],
  [['x'.repeat(41), ''], { code: 'tooLong' }],
])('the team names %j give %j', (typed, expected) => {
  expect(readTeamNames(typed)).toMatchObject(expected);
});
