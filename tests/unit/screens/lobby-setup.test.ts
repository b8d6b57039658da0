import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { dealTeams, moveToTeam, seatInTeams } from '../../../src/domain/core/teams.ts';
import { PRESETS } from '../../../src/games/molkky/rules/presets.ts';
import { optionsFor, readChoices, withHandicap } from '../../../src/games/molkky/setup/choices.ts';
import { handicapQuestion } from '../../../src/games/molkky/setup/handicap-question.ts';
import {
  DEFAULT_DRAFT,
  handOver,
  makeDraft,
  parseDraft,
  withPlaceholdersReplaced,
} from '../../../src/storage/device/draft.ts';

vi.hoisted(() => vi.stubGlobal('navigator', { languages: [] }));

const teamsOf = (line) => line.split(' ').map((ids) => ({ name: '', players: [...ids] }));
const lineOf = (teams) => teams.map(({ players }) => players.join('')).join(' ');
const sidesOf = (line) => teamsOf(line).map(({ players }) => ({ name: players.join(''), players }));
const handicaps = (choices, line) => optionsFor(readChoices(choices), sidesOf(line)).handicaps;
const handicapped = (...given) =>
  given.reduce(
    (choices, [ids, points]) => withHandicap(choices, { players: [...ids] }, points),
    readChoices(null),
  );

describe('teams, once the absent are removed', () => {
  test.each([
    ['ad be cf', 'acdf', 'ad cf'],
    ['ace bd', 'ace', 'ae c'],
    ['ac bd', 'acx', 'ac x'],
    ['ac bd', 'xy', 'x y'],
  ])('%s with only %s are %s', (teams, roster, expected) => {
    expect(lineOf(seatInTeams([...roster], teamsOf(teams)))).toBe(expected);
  });

  test('none is empty, and everybody is in one', () => {
    const all = [...'abcdefgh'];
    fc.assert(
      fc.property(
        fc.integer({ min: 2, max: 8 }),
        fc.shuffledSubarray(all, { minLength: 2 }),
        (count, here) => {
          const teams = seatInTeams(here, dealTeams(all, count, []));
          expect(teams.filter(({ players }) => players.length === 0)).toEqual([]);
          expect(teams.length).toBeGreaterThan(1);
          expect(teams.flatMap(({ players }) => players).sort()).toEqual(here.toSorted());
        },
      ),
    );
  });

  test('one that is emptied by hand stays, to be filled', () => {
    expect(lineOf(seatInTeams([...'abc'], moveToTeam(teamsOf('ac b'), 'b', 0)))).toBe('abc ');
  });
});

describe('whoever takes a seat', () => {
  test('takes its team and its handicap', () => {
    const draft = { ...DEFAULT_DRAFT, teams: teamsOf('ab cx'), choices: handicapped(['ab', 20]) };
    const { teams, choices } = handOver(draft, 'b', 'x');
    expect(lineOf(teams)).toBe('ax c');
    expect(handicaps(choices, 'c xa')).toEqual([0, 20]);
  });

  test('keeps their own handicap only where the seat has none', () => {
    const draft = { ...DEFAULT_DRAFT, choices: handicapped(['x', 5], ['b', 20]) };
    expect(handicaps(handOver(draft, 'b', 'x').choices, 'a x')).toEqual([0, 20]);
    expect(handicaps(handOver(draft, 'a', 'x').choices, 'x b')).toEqual([5, 20]);
  });
});

describe('a handicap of 20 in a game to 50', () => {
  const under = (options) => ({ ...handicapped(['b', 20]), options });
  const ask = (choices, line = 'a b') => handicapQuestion(choices, sidesOf(line));

  test('is questioned in a game to 25, and either answer settles it', () => {
    const { text, answers } = ask(under(PRESETS.children));
    expect(text).toMatch(/^Head start of 20 for b\..* to 25\.$/);
    expect(
      answers.map(({ label, choices }) => [label, handicaps(choices, 'a b'), ask(choices)]),
    ).toEqual([
      ['Change to 10', [0, 10], null],
      ['Keep 20', [0, 20], null],
    ]);
  });

  test('cannot be kept in a game to 15', () => {
    const { answers } = ask(under({ target: 15, fallback: 5, missLimit: 3 }));
    expect(answers.map(({ label }) => label)).toEqual(['Change to 6']);
  });

  test.each([
    ['another game to 50', PRESETS.competition, 'a b'],
    ['Mölkkout, which has no handicaps', { ...PRESETS.molkkout, target: 40 }, 'a b'],
    ['a game without that player', PRESETS.children, 'a c'],
  ])('is not questioned in %s', (_, options, line) => {
    expect(ask(under(options), line)).toBeNull();
  });
});

describe('the remembered set-up', () => {
  const format1 = {
    game: null,
    choices: {
      options: PRESETS.casual,
      handicaps: [
        ['aino\nchloé', 10],
        ['gus', 30],
      ],
    },
    teams: [
      { name: 'Reds', players: ['Chloé', 'Aino'] },
      { name: '', players: ['Ben'] },
    ],
    rated: true,
  };
  const people = Object.entries({ a: 'Aino', b: 'Ben', c: 'Chloé' }).map(([id, name]) => ({
    id,
    name,
  }));
  const draft = withPlaceholdersReplaced(parseDraft(format1), people);

  test('of format 1 keeps its teams and handicaps', () => {
    expect(draft).toMatchObject({ rated: true, teams: [{ name: 'Reds' }, { name: '' }] });
    expect(lineOf(draft.teams)).toBe('ca b');
    expect(handicaps(draft.choices, 'ac b')).toEqual([10, 0]);
  });

  test('of format 1 keeps the handicap of somebody who comes back later', () => {
    const later = withPlaceholdersReplaced(parseDraft(JSON.parse(makeDraft(draft))), [
      { id: 'g', name: 'GUS' },
    ]);
    expect(handicaps(later.choices, 'ac g')).toEqual([10, 30]);
  });

  test.each([null, 'x', { teams: 3 }])('falls back to the usual game for %j', (stored) => {
    expect(makeDraft(parseDraft(stored))).toBe('');
  });
});
