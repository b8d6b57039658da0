import { range } from 'es-toolkit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseTournament } from '../../../../src/domain/records/schemas/tournament.ts';
import {
  amendSettings,
  mark,
  type TournamentCommand,
} from '../../../../src/domain/tournaments/commands.ts';
import { viewAfterChanges } from '../../../../src/domain/tournaments/consequences.ts';
import { entrantsIn, type Fixture } from '../../../../src/domain/tournaments/fixture.ts';
import { changeAttendance } from '../../../../src/domain/tournaments/night/attendance.ts';
import {
  drawNightRound,
  endNight,
  fillNightGaps,
  nightGaps,
  type Ratings,
  redrawNightRound,
} from '../../../../src/domain/tournaments/night/draws.ts';
import { nightsOf, nightUnderWay } from '../../../../src/domain/tournaments/night/tonight.ts';
import { mergeTournament, type Pairing } from '../../../../src/domain/tournaments/tournament.ts';
import { foldTournament, type TournamentView } from '../../../../src/domain/tournaments/view.ts';
import { rules } from '../../../../src/games/molkky/rules/index.ts';
import stored from '../../../fixtures/format-2/partners.json';
import { meetingsIn, restsIn } from '../../support/night.ts';
import {
  afterMatch,
  context,
  dueNow,
  entrant,
  matchAt,
  nameOf,
  pairText,
  planned,
  play,
  playDue,
  playOut,
  rankingText,
  run,
  score,
  started,
} from '../../support/tournaments.ts';

const draw = (view: TournamentView, ratings: Ratings = null): TournamentView =>
  run(view, (now) => drawNightRound(now, ratings));
const coming =
  (...come: string[]): TournamentCommand =>
  (view) =>
    changeAttendance(view, { come, gone: [] });
const going =
  (...gone: string[]): TournamentCommand =>
  (view) =>
    changeAttendance(view, { come: [], gone });
const namesIn = (fixture: Fixture): string[] => entrantsIn(fixture).map(nameOf);
const sorted = (fixture: Fixture): string =>
  fixture.sides
    .map(({ entrants }) => entrants?.map(nameOf).sort().join(''))
    .sort()
    .join(' v ');
const bySeed: Ratings = ({ seed }) => 1500 - 37 * seed;

function merged(a: TournamentView, b: TournamentView): TournamentView {
  const matches = [...new Set([...a.context.matches, ...b.context.matches])];
  return foldTournament(mergeTournament(a.log, b.log), { ...a.context, matches });
}

describe('the draw', () => {
  test('9 players on 2 courts, 9 rounds of doubles: everybody rests once', () => {
    const view = playOut(started('clubNight', 9, { courts: 2, rounds: 9 }));
    expect(view.fixtures.map((fixture) => entrantsIn(fixture).length)).toEqual(Array(18).fill(4));
    expect(restsIn(view)).toEqual(Array(9).fill(1));
  });

  test.each([
    [5, 5],
    [8, 7],
    [9, 9],
    [12, 11],
    [13, 13],
    [10, 8],
    [24, 12],
  ])('%i players have no partner twice in %i rounds, also when balanced', (field, rounds) => {
    for (const ratings of [null, bySeed]) {
      let view = started('clubNight', field, { rounds, balanced: true });
      while (view.nextRound) view = playDue(draw(view, ratings));
      expect(Math.max(...meetingsIn(view.pairings).partners)).toBe(1);
    }
  });

  test.each([6, 7, 8, 11])('in singles, %i players all meet before any two meet again', (field) => {
    const rounds = field - 1 + (field % 2);
    const view = playOut(started('clubNight', field, { rounds, sideSize: 1 }));
    expect(meetingsIn(view.pairings).opponents).toEqual(Array((field * (field - 1)) / 2).fill(1));
  });

  test('64 players meet nobody twice, as partners or as opponents, in 8 rounds', () => {
    const { partners, opponents } = meetingsIn(
      playOut(started('clubNight', 64, { rounds: 8 })).pairings,
    );
    expect(Math.max(...partners, ...opponents)).toBe(1);
  });

  test('ratings decide only what repeats leave open, and only if that is wanted', () => {
    const ratings: Ratings = (one) => ({ a: 1400, b: 1300, c: 1000, d: 900 })[nameOf(one)] ?? 0;
    let view = started('clubNight', 'a b c d', { balanced: true });
    for (const _ of range(3)) view = playDue(draw(view, ratings));
    expect(view.fixtures.map(sorted)).toEqual(['ad v bc', 'ac v bd', 'ab v cd']);
    const singles = draw(started('clubNight', 'a c b d', { balanced: true, sideSize: 1 }), ratings);
    expect(singles.fixtures.map(sorted).sort()).toEqual(['a v b', 'c v d']);
    const plain = started('clubNight', 16);
    expect(draw(plain, bySeed).pairings).toEqual(draw(plain).pairings);
  });

  test('whoever comes and goes, rests are taken in turn and nobody is drawn twice', () => {
    const night = fc.record({
      field: fc.integer({ min: 6, max: 20 }),
      sideSize: fc.integer({ min: 1, max: 3 }),
      courts: fc.option(fc.integer({ min: 1, max: 4 })),
      changes: fc.array(fc.subarray(range(1, 23), { maxLength: 2 }), {
        minLength: 3,
        maxLength: 8,
      }),
    });
    fc.assert(
      fc.property(night, ({ field, changes, ...settings }) => {
        let view = started('clubNight', field, settings);
        const stayed = new Set(view.entrants.map(({ id }) => id));
        for (const numbers of changes) {
          for (const name of numbers.map((number) => `p${number}`)) {
            const isHere = view.entrants.some((one) => nameOf(one) === name && !one.withdrawal);
            view = run(view, isHere ? going(name) : coming(name));
            stayed.delete(entrant(view, name).id);
          }
          const here = view.entrants.flatMap(({ id, withdrawal }) => (withdrawal ? [] : id));
          const games = Math.min(
            Math.floor(here.length / (2 * settings.sideSize)),
            settings.courts ?? 99,
          );
          if (games === 0) return;
          view = playDue(draw(view));
          const { tables, resting } = view.pairings.at(-1) as Pairing;
          expect(tables).toHaveLength(games);
          expect([...tables.flatMap(({ sides }) => sides.flat()), ...resting].sort()).toEqual(
            here.sort(),
          );
          const rests = restsIn(view).filter((_, index) =>
            stayed.has(view.entrants[index]?.id ?? ''),
          );
          expect(Math.max(...rests) - Math.min(...rests)).toBeLessThanOrEqual(1);
        }
      }),
      { numRuns: 40 },
    );
  });

  test.each([
    [5, 1],
    [7, 1],
    [10, 2],
    [11, 2],
    [15, 2],
    [16, 2],
  ])('of %i players on %i courts, nobody rests twice running', (field, courts) => {
    const { pairings } = playOut(started('clubNight', field, { courts, rounds: 10 }));
    const twice = pairings.flatMap(({ resting }, index) =>
      resting.filter((id) => pairings[index - 1]?.resting.includes(id)),
    );
    expect(twice).toEqual([]);
  });

  test('a latecomer plays at once, and does not sit out to catch up', () => {
    let view = started('clubNight', 5);
    for (const _ of range(10)) view = playDue(draw(view));
    view = playDue(draw(run(view, coming('late'))));
    expect(restsIn(view).at(-1)).toBe(0);
    for (const _ of range(2)) view = playDue(draw(view));
    expect(restsIn(view)).toEqual([3, 3, 3, 3, 3, 1]);
  });

  test('too few for two sides are refused, until the sides are made smaller', () => {
    const view = started('clubNight', 3);
    expect(drawNightRound(view, null)).toMatchObject({ code: 'tooFewHere' });
    expect(draw(run(view, (now) => amendSettings(now, { sideSize: 1 }))).fixtures).toHaveLength(1);
  });

  test('a night without a number of rounds goes on to the limit', () => {
    const view = playOut(started('clubNight', 2, { sideSize: 1 }));
    expect([view.rounds.length, view.status]).toEqual([50, 'finished']);
  });
});

describe('a round that has been drawn', () => {
  const first = draw(started('clubNight', 13, { courts: 3 }));
  const [one, two, three] = dueNow(first) as [Fixture, Fixture, Fixture];
  const begun = score(first, one, [50, 20]);

  test('is drawn again differently, except the games that have begun', () => {
    const again = run(begun, (view) => redrawNightRound(view, null));
    expect(again.voided).toEqual([]);
    expect(again.fixtures.map(pairText)[0]).toBe(pairText(one));
    expect(dueNow(again).map(sorted).sort()).not.toEqual([two, three].map(sorted).sort());
    const only = draw(started('clubNight', 2, { sideSize: 1 }));
    expect(redrawNightRound(only, null)).toMatchObject({ code: 'noOtherDraw' });
  });

  test('gives no walkover when somebody goes home, and their result can still be typed', () => {
    const left = run(first, going(namesIn(two)[0] ?? ''));
    expect(dueNow(left).map(pairText)).toEqual([one, two, three].map(pairText));
    expect(nightGaps(score(left, two, [50, 3]))).toBeNull();
  });

  test('seats whoever is waiting in place of somebody who has left, and moves no other game', () => {
    const [gone = ''] = namesIn(two);
    const filled = run(run(begun, going(gone)), (view) => fillNightGaps(view, null));
    expect(filled.fixtures.map(pairText)).toEqual([
      pairText(one),
      expect.any(String),
      pairText(three),
    ]);
    expect(filled.fixtures.flatMap(namesIn)).not.toContain(gone);
    expect(filled.pairings[0]?.resting).toEqual([]);
    expect(filled.ranking.map((row) => nameOf(row.entrant))).not.toContain(gone);
  });

  test('gets another game when enough have come and a court is free', () => {
    expect(nightGaps(run(first, coming('x', 'y', 'z')))).toBeNull();
    const before = draw(started('clubNight', 7));
    const filled = run(run(before, coming('late')), (view) => fillNightGaps(view, null));
    expect(filled.fixtures.map(pairText)).toEqual([
      before.fixtures.map(pairText)[0],
      expect.stringContaining('late'),
    ]);
  });

  test('loses the games that were not played when the night goes on or ends, but not a live one', () => {
    const live = afterMatch(begun, undefined, matchAt(two, [12, 3], { finished: false }));
    const ids = ({ fixtures }: TournamentView): string[] => fixtures.map(({ id }) => id);
    expect(ids(draw(live))).toEqual(['1-1', '1-2', '2-1', '2-2', '2-3']);
    const ended = run(live, endNight);
    expect([ids(ended), ended.status, ended.voided]).toEqual([['1-1', '1-2'], 'finished', []]);
    expect(run(run(first, endNight), mark('resumed')).nextRound).toBe(1);
  });
});

describe('two phones', () => {
  const before = playDue(draw(started('clubNight', 11)));

  test('that draw the same round draw it alike, so the results of both count', () => {
    const [here, there] = [draw(before), draw(before)];
    const both = merged(
      score(here, dueNow(here)[0] as Fixture, [50, 1]),
      score(there, dueNow(there)[1] as Fixture, [2, 50]),
    );
    expect([both.nextRound, both.voided, both.disputes]).toEqual([3, [], []]);
  });

  test('that drew it differently end alike, with the draw that was played', () => {
    const [played, other] = [playDue(draw(before)), draw(run(before, coming('late')))];
    for (const view of [merged(played, other), merged(other, played)]) {
      expect(view.fixtures.map(pairText)).toEqual(played.fixtures.map(pairText));
      expect(draw(view).fixtures.flatMap(namesIn)).toContain('late');
    }
  });

  test('keep a result whose game the other has dropped', () => {
    const drawn = draw(before);
    const [one, two] = dueNow(drawn) as [Fixture, Fixture];
    const shared = score(drawn, one, [50, 1]);
    const both = merged(run(shared, endNight), score(shared, two, [50, 2]));
    expect(both.voided).toEqual([]);
    expect(both.fixtures.filter(({ result }) => result)).toHaveLength(4);
  });
});

test('the table goes by share of games won, then mean difference, and a rest is worth nothing', () => {
  const night = planned('clubNight', 'a b c d e', { sideSize: 1 });
  const idOf = (name: string): string => entrant(night, name).id;
  const rounds = ['ab cd', 'ac bd', 'cb'].map((games, index) => ({
    type: 'paired' as const,
    round: index + 1,
    tables: games.split(' ').map(([home = '', away = ''], at) => ({
      number: at + 1,
      sides: [[idOf(home)], [idOf(away)]] as [string[], string[]],
    })),
    resting: [...'abcde'].filter((name) => !games.includes(name)).map(idOf),
  }));
  const drawn = viewAfterChanges(night, [
    { type: 'started', field: [...'abcde'].map(idOf) },
    ...rounds,
  ]);
  // a and d won one of two, by 0 and 20 a game. c won one of three, and b two.
  const view = play(drawn, 'a 40-50 b, c 5-50 d, a 50-40 c, b 50-45 d, c 50-0 b');
  expect(rankingText(view)).toBe('1 b, 2 d, 3 a, 4 c, 5 e');
  expect(view.ranking.at(-1)?.tally).toMatchObject({ rests: 3, matchPoints: 0, points: 0 });
});

test.each([
  ['on its own day', '2026-06-14', 5, true],
  ['past midnight, soon after a draw', '2026-06-15', 0, true],
  ['a week later', '2026-06-21', Number.MAX_SAFE_INTEGER, false],
  ['before its day', '2026-06-13', 0, false],
])('a night that nobody has ended: is it under way %s?', (_, today, since, expected) => {
  const night = draw(started('clubNight', 4));
  const others = [started('swiss', 4), run(night, endNight), run(night, mark('deleted'))];
  expect(nightUnderWay(nightsOf([...others, night]), today, since)).toBe(
    expected ? night : undefined,
  );
});

test('a stored night and a stored progressive open with their rounds', () => {
  const games = stored.map((raw) => {
    const log = parseTournament(raw, () => rules).value;
    return foldTournament(log, context).fixtures.map(pairText);
  });
  expect(games).toEqual([['d+e v a+b', 'c+f v e+b'], ['a+d v b+c']]);
});
