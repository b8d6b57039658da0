import { expect, test, vi } from 'vitest';
import { enter } from '../../../src/domain/core/commands.ts';
import { foldMatch } from '../../../src/domain/core/fold.ts';
import { append, startMatch } from '../../../src/domain/core/match.ts';
import { rules as euchre } from '../../../src/games/euchre/rules/index.ts';
import { formatDate } from '../../../src/i18n/format.ts';
import { lengthOf } from '../../../src/screens/match/match-display.ts';
import { plainText, summarise } from '../../../src/screens/share/summary.ts';
import { A_WINS, play, START } from '../support/molkky.ts';
import { show } from '../support/shown.ts';

vi.hoisted(() => vi.stubGlobal('navigator', { languages: [], userAgent: '' }));

const HOUR = 3_600;
const NAMES = { a: 'Tom', b: 'Lily', c: 'Cem' };

const summaryOf = (views, now = START + HOUR) =>
  summarise(
    views.map((view) => show(view, NAMES)),
    new Map(),
    now,
  );
const highlightsOf = (...views) => summaryOf(views).highlights;
const comebacksIn = (view) => highlightsOf(view).filter((text) => text.includes('behind'));

test.each([
  ['a head start that goes out', '5 0 3 0 3 0', { handicaps: [0, 20] }, null],
  ['a head start that is overhauled', A_WINS, { handicaps: [0, 30] }, null],
  ['a leader who goes out', '1 12 1 12 1 0 1 0 1 0', {}, null],
  ['a leader who forfeits', '1 12 1 12 1 forfeit:B', {}, null],
  ['a leader who is passed, and goes out', '1 12 1 12 1 0 12 0 12 0', {}, 21],
  ['a leader who is beaten to 50', '1 12 1 12 1 1 12 1 12 1 12 1 11', {}, 21],
])('a comeback against %s', (_, line, options, points) => {
  const told = points ? [`Tom came from ${points} points behind to win`] : [];
  expect(comebacksIn(play(line, { options }))).toEqual(told);
});

test('a Euchre pair that trails and is handed the game made no comeback', () => {
  const setup = { game: 'euchre', options: { target: 7 }, playedAt: START, sequence: 0 };
  const started = startMatch(
    'e',
    {
      ...setup,
      sides: [
        ['a', 'c'],
        ['b', 'd'],
      ],
      rated: true,
    },
    START,
  );
  const hand = enter(foldMatch(euchre, started), { type: 'scoreHand', makers: 1, result: 'alone' });
  const view = foldMatch(
    euchre,
    append(started, [...hand.value, { type: 'forfeited', sides: [1] }], START),
  );
  expect(highlightsOf(view)).toEqual(['Lily & d took all five alone once']);
  expect(lengthOf(show(view))).toContain('Game to 7');
});

test('a throw lost to a penalty ends a run without a miss', () => {
  const view = play('1 1 1 1 1 1 W:B 1 0 1 0 1 0 1 stop', {
    options: { competition: true, missLimit: null },
  });
  expect(highlightsOf(view)).toEqual(['Tom went 4 throws without a miss']);
});

test('everybody who equals the best feat is named, once', () => {
  const games = ['ab', 'ba', 'ab', 'ca'].map((order, sequence) =>
    play(A_WINS, { id: `m${sequence}`, sequence, sides: [...order].map((id) => [id]) }),
  );
  expect(highlightsOf(...games)).toEqual([
    'Tom won in 5 throws, and so did Lily and Cem',
    'Tom went 5 throws without a miss, and so did Lily and Cem',
  ]);
});

test('a void game has no highlights', () => {
  const game = { ...show(play(A_WINS)), exclusion: 'void' };
  expect(summarise([game], new Map(), START).highlights).toEqual([]);
});

const TEAM_GAME = play('12 1 3', {
  sides: [['a', 'c'], ['b']],
  names: ['Tom and Cem’s', null],
  options: { target: 25, fallback: 13, handicaps: [10, 0] },
});

test('members, a head start and the target are in the text of one game', () => {
  const text = plainText(summaryOf([TEAM_GAME]));
  expect(text).toContain('Mölkky · Game to 25 ·');
  expect(text).toContain('1. Tom and Cem’s (Tom and Cem · Head start 10): 25\n2. Lily: 1');
});

test('they are in the text of a day too, for the games that have them', () => {
  const { games } = summaryOf([TEAM_GAME, play(A_WINS, { id: 'm2', sequence: 1 })]);
  expect(games.map(({ notes }) => notes)).toEqual([
    ['Game to 25', 'Tom and Cem’s: Tom and Cem · Head start 10'],
    [],
  ]);
});

test.each([
  ['an old game from a link', [-400 * 24, 0], 0, [true, false]],
  ['a game dated by a wrong clock', [0, 9_000 * 24], 0, [false, true]],
  ['a long evening', [-10, -5, 0], -10, [false, false, false]],
  ['only old games', [-50, -49], -50, [false, false]],
])('the date of a day with %s', (_, hours, began, dated) => {
  const views = hours.map((hour) =>
    play(A_WINS, { id: `m${hour}`, playedAt: START + hour * HOUR }),
  );
  const { playedAt, subtitle, games } = summaryOf(views);
  expect(playedAt).toBe(START + began * HOUR);
  expect(subtitle).toContain(formatDate(playedAt));
  expect(games.map(({ notes }) => notes.length > 0)).toEqual(dated);
});

test('a Hebrew name is isolated wherever it is in the text', () => {
  const games = [TEAM_GAME, play(A_WINS, { id: 'm2' })].map((view) => show(view, { a: 'דנה' }));
  for (const some of [games, games.slice(0, 1), games.slice(1)]) {
    const text = plainText(summarise(some, new Map(), START));
    expect(text).toContain('\u2068דנה\u2069');
    expect(text.replaceAll('\u2068דנה\u2069', '')).not.toContain('דנה');
  }
});

test('a void game is shared as void and unrated, with no winner', () => {
  const game = { ...show(play(A_WINS), NAMES), exclusion: 'void' };
  const text = plainText(summarise([game], new Map(), START));
  expect(text).toMatch(/^Result cancelled\n.* · Unrated\n/);
  expect(text).not.toContain('wins');
});
