import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { TOURNAMENT_FORMATS } from '../../../../src/domain/club/tournament-defaults.ts';
import { canonicalJson } from '../../../../src/domain/core/content.ts';
import { hashId } from '../../../../src/domain/core/ids.ts';
import { parseTournament } from '../../../../src/domain/records/schemas/tournament.ts';
import { FORMAT_VERSION, withFormatVersion } from '../../../../src/domain/records/version.ts';
import {
  amendSettings,
  inSequence,
  mark,
  revertToPlanning,
  startTournament,
  type TournamentCommand,
} from '../../../../src/domain/tournaments/commands.ts';
import {
  addEntrants,
  changeLineup,
  removeEntrant,
  seed,
} from '../../../../src/domain/tournaments/entries.ts';
import { mergeTournament } from '../../../../src/domain/tournaments/tournament.ts';
import { readScore } from '../../../../src/domain/tournaments/typed-score.ts';
import { foldTournament, type TournamentView } from '../../../../src/domain/tournaments/view.ts';
import { rules } from '../../../../src/games/molkky/rules/index.ts';
import { mutationOf, withValueAt } from '../../support/arbitraries.ts';
import {
  context,
  dueNow,
  entering,
  entrant,
  leaving,
  nameOf,
  ONE_SET,
  pairText,
  planned,
  play,
  playOut,
  rankingText,
  run,
  started,
} from '../../support/tournaments.ts';

const seeds = ({ entrants }: TournamentView): string => entrants.map(nameOf).join(' ');
const removing =
  (name: string): TournamentCommand =>
  (view) =>
    removeEntrant(view, entrant(view, name).id);
const reversing: TournamentCommand = (view) =>
  seed(view, 'hand', view.entrants.map(({ id }) => id).reverse());

describe('planning', () => {
  test('the draw follows the entrants and seeds, and nothing is due before the start', () => {
    const view = run(
      planned('singleElimination', 'a b c'),
      inSequence(removing('b'), entering('d', 'e'), reversing),
    );
    expect([seeds(view), view.status, dueNow(view)]).toEqual(['e d c a', 'planned', []]);
    expect(dueNow(run(view, startTournament)).map(pairText)).toEqual(['e v a', 'd v c']);
  });

  test.each([
    ['tooFew', planned('roundRobin', 1), startTournament],
    ['tooFewToRotate', planned('rotating', 3), startTournament],
    ['groupsTooSmall', planned('groups', 7, { groups: 4 }), startTournament],
    ['badAdvance', planned('groups', 7, { groups: 2, advance: 4 }), startTournament],
    ['tooMany', planned('swiss', 256), entering('more')],
    ['enteredTwice', planned('swiss', 'a b'), entering('b')],
    ['enteredTwice', planned('swiss', 'a b'), entering('c', 'c')],
    [
      'singlesOnly',
      planned('rotating', 4),
      (view) => addEntrants(view, [{ players: ['x', 'y'], name: null }]),
    ],
    ['started', started('swiss', 4), reversing],
    ['started', started('swiss', 'a b'), removing('a')],
    ['started', started('swiss', 4), (view) => amendSettings(view, { format: 'groups' })],
    ['hasMatches', play(started('roundRobin', 'a b c'), 'a 50-1 b'), revertToPlanning],
    ['finished', playOut(started('roundRobin', 3)), entering('late')],
  ] as [string, TournamentView, TournamentCommand][])('refusal %#: %s', (code, view, command) => {
    expect(command(view)).toEqual({ ok: false, code });
  });

  test('going back to planning takes late entries into the draw, and drops withdrawals', () => {
    const view = run(
      started('swiss', 'a b c d'),
      inSequence(entering('e'), leaving('a'), revertToPlanning, startTournament),
    );
    expect(dueNow(view).map(pairText)).toEqual(['b v d', 'c v e']);
  });

  test('a substitute voids no earlier match', () => {
    const played = play(started('roundRobin', 'a b c'), 'a 50-1 b');
    const view = run(played, (now) =>
      changeLineup(now, entrant(now, 'a').id, { players: ['z'], name: null }),
    );
    expect([view.voided, rankingText(view)]).toEqual([[], '1 z, 2 b, 3 c']);
  });

  test('a match still counts when its player has been merged with the entrant', () => {
    const { log, context: known } = play(started('roundRobin', 'a b'), 'b 50-1 a');
    const matches = known.matches.map((match) => ({ ...match, sides: [['alias'], ['b']] }));
    expect(foldTournament(log, { ...known, matches }).voided).toHaveLength(1);
    const personOf = (id: string): string => (id === 'alias' ? 'a' : id);
    expect(foldTournament(log, { ...known, matches, personOf }).voided).toEqual([]);
  });

  test.each([
    ['singleElimination', '1 a, 2 b, 2 c, 4 d'],
    ['doubleElimination', '1 a, 2 b, 2 c, 4 d'],
  ] as const)(
    'half-way through %s, nobody ranks above those who are unbeaten',
    (format, ranking) => {
      expect(rankingText(play(started(format, 'a b c d', { thirdPlace: true }), 'a 50-1 d'))).toBe(
        ranking,
      );
    },
  );

  test('ending early ranks everybody as they stand', () => {
    const view = run(play(started('roundRobin', 'a b c'), 'c 50-1 b'), mark('ended'));
    expect([view.status, rankingText(view), dueNow(view)]).toEqual([
      'finished',
      '1 c, 2 b, 3 a',
      [],
    ]);
  });
});

describe('merging', () => {
  const commands = fc.array(
    fc.constantFrom<TournamentCommand>(
      startTournament,
      revertToPlanning,
      reversing,
      entering('x'),
      entering('y', 'z'),
      mark('archived'),
      (view) => removeEntrant(view, view.entrants[0]?.id ?? ''),
      (view) => leaving(nameOf(view.entrants[1] ?? entrant(view, 'p5')))(view),
      (view) => amendSettings(view, { format: 'groups', groups: 2 }),
      (view) => amendSettings(view, { advance: 3, rounds: 2 }),
    ),
    { maxLength: 4 },
  );

  test('two phones arrive at one log in either order, and it can be played to the end', () => {
    fc.assert(
      fc.property(
        fc.constantFrom(...TOURNAMENT_FORMATS),
        commands,
        commands,
        (format, ours, theirs) => {
          const [a, b] = [ours, theirs].map((all) =>
            all.reduce(
              (view, command) => (command(view).ok ? run(view, command) : view),
              planned(format, 6, format === 'clubNight' ? { rounds: 3, sideSize: 1 } : {}),
            ),
          ) as [TournamentView, TournamentView];
          const merged = mergeTournament(a.log, b.log);
          expect(mergeTournament(b.log, a.log)).toEqual(merged);
          expect(mergeTournament(merged, a.log)).toEqual(merged);
          const done = playOut(foldTournament(merged, context));
          // Whoever left a club night without a game has no place in it.
          const isNight = done.settings.format === 'clubNight';
          const ranked = done.entrants.filter(({ withdrawal }) => !(isNight && withdrawal));
          expect(done.ranking).toHaveLength(ranked.length);
        },
      ),
    );
  });

  test('the seeds of the start stand, whatever another phone did meanwhile', () => {
    const base = planned('singleElimination', 'a b c d');
    const [theirs, ours] = [
      run(base, inSequence(reversing, removing('a'))),
      run(base, inSequence(mark('archived'), mark('reinstated'), startTournament)),
    ];
    expect(seeds(foldTournament(mergeTournament(ours.log, theirs.log), context))).toBe('a b c d');
  });
});

describe('the stored record', () => {
  const record = withFormatVersion(run(started('swiss', 'a b c d e'), leaving('a')).log);
  const parse = (raw: unknown) =>
    parseTournament(raw, (game) => (game === 'molkky' ? rules : undefined));

  test.each([
    ['newer', ['format'], FORMAT_VERSION + 1],
    ['newer', ['events', 0, 'game'], 'chess'],
    ['newer', ['events', 1, 'type'], 'merged'],
    ['newer', ['events', 0, 'settings', 'fee'], 5],
    ['damaged', ['events', 0, 'settings', 'date'], 'June'],
    ['damaged', ['events', 0, 'settings', 'options', 'target'], -1],
    ['damaged', ['events', 2, 'draw', 'pairings', 0, 'tables', 0, 'sides'], [['a'], ['a']]],
    ['damaged', ['events'], []],
  ])('is %s with %j set to %j', (code, path, value) => {
    expect(parse(withValueAt(record, path, value))).toEqual({ ok: false, code });
  });

  test.each([
    ['roundRobin', '72qdepg60o94'],
    ['singleElimination', '33kdlg2us1vl6'],
    ['doubleElimination', '5es8sqrp00bp'],
    ['groups', '2hl6e940kcfs1'],
  ] as const)('%s is drawn as it always was, or stored matches would be void', (format, digest) => {
    const draws = [5, 12, 21, 40].map((field) => {
      const settings = { thirdPlace: true, groups: Math.ceil(field / 5), advance: 3 };
      const { fixtures } = started(format, field, settings);
      return fixtures.map((one) => [one.id, pairText(one), one.sides.map(({ source }) => source)]);
    });
    expect(hashId(canonicalJson(draws))).toBe(digest);
  });

  test('whatever is read can be shown', () => {
    fc.assert(
      fc.property(mutationOf(record), (raw) => {
        const parsed = parse(raw);
        const view = parsed.ok ? foldTournament(parsed.value, context) : null;
        expect(view?.ranking.length).toBe(view?.entrants.length);
      }),
    );
  });
});

describe('a typed score', () => {
  const bestOf3 = { ...ONE_SET, sets: 3 };
  const twoSets = { ...ONE_SET, sets: 2, decidedBy: 'points' as const };
  const typed = (text: string) => text.split(' ').map((set) => set.split(':') as [string, string]);

  test.each([
    [bestOf3, '50:20 45:50 48:50', [2, 1], [143, 120]],
    [bestOf3, '50:20 50:49 :', [1, 2], [100, 69]],
    [twoSets, '50:20 45:50', [1, 2], [95, 70]],
    [ONE_SET, '40:40', [1, 1], [40, 40]],
    [ONE_SET, '０:５０', [2, 1], [0, 50]],
  ])('reading %#', (format, text, places, scores) => {
    expect(readScore({ sets: typed(text) }, format, false)).toMatchObject({
      value: { places, scores },
    });
  });

  test.each([
    [ONE_SET, '50:', { code: 'missing', set: 0, side: 1 }],
    [ONE_SET, '51:3', { code: 'badScore', set: 0, side: 0 }],
    [ONE_SET, '50:-3', { code: 'badScore', set: 0, side: 1 }],
    [ONE_SET, '50:2.5', { code: 'badScore', set: 0, side: 1 }],
    [ONE_SET, '40:40', { code: 'level', sides: [0, 1] }],
    [bestOf3, '50:20 20:50 :', { code: 'missing', set: 2, side: 0 }],
    [bestOf3, '50:20 50:20 50:20', { code: 'extraSet', set: 2, side: 0 }],
    [twoSets, '50:40 40:50', { code: 'level', sides: [0, 1] }],
  ])('refusal %# in a knockout', (format, text, problem) => {
    expect(readScore({ sets: typed(text) }, format, true)).toEqual({ ok: false, ...problem });
  });

  test('a result that was won on the lower score keeps its winner until the score changes', () => {
    const before = { by: 'play', winner: 0, sets: [[12, 30]] };
    const places = (text) => readScore({ sets: typed(text), before }, ONE_SET, true).value.places;
    expect([places('12:30'), places('12:50')]).toEqual([
      [1, 2],
      [2, 1],
    ]);
  });

  test.each([
    [{ safeScore: 50 }, '30:12', [2, 1]],
    [{ safeScore: 50 }, '50:12', [1, 2]],
    [{ safeScore: 50 }, '12:12', [1, 1]],
    [{}, '30:12', [1, 2]],
    [{ safeScore: 50, sets: 2 }, '20:5 20:5', [1, 2]],
  ])('the lower score wins only where it can: %j %s', (format, text, places) => {
    const score = readScore(
      { sets: typed(text), lowerWinner: 1 },
      { ...ONE_SET, ...format },
      false,
    );
    expect(score.value.places).toEqual(places);
  });

  test.each([
    ['20:50:20:7', {}, [2, 1, 2, 4]],
    ['30:12:20', { lowerWinner: 1 }, [2, 1, 3]],
    ['40:12:40', {}, [1, 3, 1]],
  ])('a heat of %s %j', (text, choices, places) => {
    const score = readScore(
      { sets: typed(text), ...choices },
      { ...ONE_SET, safeScore: 50 },
      false,
    );
    expect(score.value.places).toEqual(places);
  });

  test('a final heat asks which of its leaders won', () => {
    const sets = typed('40:12:40');
    expect(readScore({ sets }, ONE_SET, true)).toEqual({ ok: false, code: 'level', sides: [0, 2] });
    expect(readScore({ sets, tieWinner: 2 }, ONE_SET, true).value.places).toEqual([2, 3, 1]);
  });

  test('a resignation at a level score does not become a draw, and can be given to the other side', () => {
    const score = { sets: typed('0:0'), before: { by: 'play', winner: 1, sets: [[0, 0]] } };
    expect(readScore(score, ONE_SET, false).value.places).toEqual([2, 1]);
    expect(readScore(score, ONE_SET, true).code).toBe('level');
    expect(readScore({ ...score, tieWinner: 0 }, ONE_SET, true).value.places).toEqual([1, 2]);
  });

  test('a level score goes to whoever won the tie-break', () => {
    const score = readScore({ sets: typed('50:40 40:50'), tieWinner: 1 }, twoSets, true);
    expect(score).toMatchObject({ value: { places: [2, 1], scores: [90, 90] } });
  });
});
