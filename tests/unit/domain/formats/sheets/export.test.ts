import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changeMember, planMerge } from '../../../../../src/domain/club/directory.ts';
import { NO_SETTINGS } from '../../../../../src/domain/club/settings.ts';
import { newPlayer } from '../../../../../src/domain/core/find-player.ts';
import { append, startMatch } from '../../../../../src/domain/core/match.ts';
import { appendEvents } from '../../../../../src/domain/core/record.ts';
import {
  partnershipsSheet,
  playersSheet,
  rankingsSheet,
  reportSheet,
} from '../../../../../src/domain/formats/sheets/export/club-sheets.ts';
import {
  matchesSheet,
  moveRows,
} from '../../../../../src/domain/formats/sheets/export/match-sheets.ts';
import {
  makeLogCells,
  parseLogCells,
} from '../../../../../src/domain/formats/sheets/tournament-log.ts';
import { play } from '../../../support/molkky.ts';
import {
  EUCHRE,
  GAMES,
  GENERAL,
  lines,
  NOW,
  outcomes,
  rulesFor,
  TestClub,
} from '../../../support/sheets.ts';

const NAMES = [
  '=1+1',
  '+Ann',
  '-Bo',
  '@Cy',
  "'=D",
  'Li, Wei',
  'Tom & Jerry',
  'A; B: "C"',
  '田中',
  'Zoë',
  'Zoe',
  'Zoë',
  'Ben Ko, Al Ek',
  'Bye',
  'Total',
];
const ids = NAMES.map((_, number) => `p${number}`);

const anyMatch = fc.record({
  lineup: fc.shuffledSubarray(ids, { minLength: 4, maxLength: 6 }),
  game: fc.constantFrom('molkky', 'euchre'),
  scores: fc.array(fc.nat(50), { minLength: 6, maxLength: 6 }),
  ago: fc.nat(3).map((days) => days * 86_399),
  sequence: fc.nat(3),
  rated: fc.boolean(),
  later: fc.constantFrom([], [], [{ type: 'deleted' }], [{ type: 'forfeited', sides: [1] }]),
});
const anyChange = fc.tuple(
  fc.constantFrom(...ids),
  fc.constantFrom(
    { type: 'archived' },
    { type: 'deleted' },
    { type: 'seeded', game: 'euchre', rating: 1234 },
    { type: 'merged', into: 'p0' },
  ),
);

function clubFrom(matches, changes, settings) {
  const club = new TestClub();
  club.write({
    players: NAMES.map((name, number) => newPlayer(ids[number], name, 1)),
    club: appendEvents(NO_SETTINGS, settings, 1),
    matches: matches.map(({ lineup, game, scores: all, ago, sequence, rated, later }, number) => {
      const sides =
        game === 'euchre' ? [lineup.slice(0, 2), lineup.slice(2, 4)] : lineup.map((id) => [id]);
      const scores = all.slice(0, sides.length);
      const places = scores.map((score) => 1 + scores.filter((other) => other > score).length);
      const setup = {
        game,
        options: rulesFor(game).defaultOptions,
        sides,
        playedAt: NOW - ago,
        sequence,
        rated,
      };
      return append(
        startMatch(`m${number}`, setup, NOW),
        [{ type: 'recorded', outcome: { places, scores } }, ...later],
        NOW,
      );
    }),
  });
  for (const [id, change] of changes) {
    const { memberOf } = club.club;
    const merge =
      change.into && planMerge(club.club, memberOf.get(id), memberOf.get(change.into), club.now);
    club.write({ players: merge ? merge.value : changeMember(memberOf.get(id), change, club.now) });
  }
  return club;
}

test('exports give the same rankings in an empty app, in either order, and add nothing to their own', () => {
  const settings = fc.subarray([
    { type: 'kSet', k: 20 },
    { type: 'startSet', rating: 1500 },
  ]);
  fc.assert(
    fc.property(
      fc.array(anyMatch, { minLength: 1, maxLength: 8 }),
      fc.array(anyChange, { maxLength: 4 }),
      settings,
      fc.constantFrom(',', ';'),
      fc.boolean(),
      (matches, changes, changed, delimiter, playersFirst) => {
        fc.pre(matches.some(({ later }) => later.length === 0));
        const [from, to] = [clubFrom(matches, changes, changed), new TestClub()];
        const { players, matches: results } = from.export(delimiter);
        for (const file of playersFirst ? [players, results] : [results, players]) {
          expect(to.import(file).counts.failed).toBe(0);
          expect(from.plan(file).counts).toMatchObject({ imported: 0, failed: 0 });
        }
        for (const { id } of GAMES) expect(to.rankings(id)).toEqual(from.rankings(id));
        expect(to.names.sort()).toEqual(from.names.sort());
      },
    ),
    { numRuns: 60 },
  );
});

function withSwiss() {
  const club = new TestClub();
  club.import(lines('Name,Format,Entrants', 'Cup,Swiss,Pins: A & E; B; C; D'));
  club.import(
    lines(`${GENERAL},Round`, 'Pins,50,B,1,1', 'C,50,D,1,1', 'C,50,Pins,9,2', 'B,50,D,9,2'),
    { tournament: club.tournament.id },
  );
  return club;
}

test.each(['players matches tournaments', 'tournaments matches players'])(
  'a tournament comes back whole: %s',
  (order) => {
    const [from, to] = [withSwiss(), new TestClub()];
    const files = from.export();
    for (const name of order.split(' ')) expect(to.import(files[name]).counts.failed).toBe(0);
    expect(to.export().tournaments).toBe(files.tournaments);
    expect(to.export().matches).toBe(files.matches);
    expect([to.tournament.status, to.rankings()]).toEqual(['finished', from.rankings()]);
  },
);

test('a log too long for one cell takes several', () => {
  const { log } = withSwiss().tournament;
  const renames = Array(900).fill({ type: 'amended', settings: { name: '🎯 '.repeat(9) } });
  const long = appendEvents(log, renames, NOW);
  const cells = makeLogCells(long);
  expect(Math.max(...cells.map(({ length }) => length))).toBeLessThan(32_767);
  expect(parseLogCells(cells, rulesFor)).toEqual({ ok: true, value: long });
});

test('an export that was edited is not passed over in silence', () => {
  const club = new TestClub();
  club.import(lines(GENERAL, 'Aino,50,Ben,7'));
  const { matches } = club.export();
  const row = matches.split('\r\n')[1];
  expect(outcomes(club.plan(`${matches.replace(',7,', ',8,')}${row}`))).toEqual([
    'update',
    'idRepeated@13',
  ]);
  const elsewhere = new TestClub();
  elsewhere.import(club.export().players);
  elsewhere.import(matches.replace('Ben', 'Cai'));
  expect(elsewhere.rankings().map(([, name]) => name)).toEqual(['Aino', 'Cai']);
});

test('rankings, partnerships and the report, whole and for a selection', () => {
  const club = new TestClub();
  club.import(
    lines(`${EUCHRE},Date`, 'x,1,1,A,B,C,D,10,7,,2026-05-14', 'x,1,2,E,F,G,H,8,8,,2026-05-14'),
  );
  const only = club.scope(new Set([club.member('B').id]));
  expect(rankingsSheet(only).slice(1)).toEqual([
    ['Euchre', 7, 'B', 984, 0, 1, 0, 7, 1, 1000, 32, 1000, `#${club.member('B').id}`],
  ]);
  expect(
    partnershipsSheet(only)
      .slice(1)
      .map((row) => row.slice(3)),
  ).toEqual([[1, 0, 0, -16, '2026-05-14']]);
  expect([playersSheet(only).length, matchesSheet(only, club.views).length]).toEqual([2, 2]);
  const report = reportSheet(club.scope(), '2026-12-20');
  expect(report.filter((row) => row.length === 1).flat()).toEqual([
    'Rankings',
    'Rating distribution',
    'Games by day',
    'Partnerships',
  ]);
  expect(report).toContainEqual(['Euchre', '2026-05-14', 2]);
});

test('throws have their round, points and running score', () => {
  const rows = moveRows(new TestClub().scope(), GAMES[0].sheet.moves, play('7 0 F'));
  expect(rows.map((row) => [2, 4, 5, 7, 8, 10].map((column) => row[column]))).toEqual([
    [1, 1, 1, 'Throw', 7, 7],
    [2, 1, 2, 'Throw', 0, 0],
    [3, 2, 1, 'Foot fault', 0, 7],
  ]);
});
