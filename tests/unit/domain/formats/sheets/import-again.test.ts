import { describe, expect, test } from 'vitest';
import { changeMember } from '../../../../../src/domain/club/directory.ts';
import { append } from '../../../../../src/domain/core/match.ts';
import { makeCsv } from '../../../../../src/domain/formats/sheets/csv.ts';
import { failedRows } from '../../../../../src/domain/formats/sheets/import/failed-rows.ts';
import { GENERAL, lines, outcomes, TestClub } from '../../../support/sheets.ts';

describe('the same file again', () => {
  const TWICE = lines(GENERAL, 'A,50,B,1', 'A,50,B,1');

  test('adds nothing, even on another day, in another zone and after a rename', () => {
    const club = new TestClub();
    expect(outcomes(club.import(TWICE))).toEqual(['add', 'add']);
    club.write({
      players: changeMember(club.member('A'), { type: 'renamed', name: 'Z' }, club.now),
    });
    Object.assign(club, { now: club.now + 9 * 86_400, zoneAt: () => -18_000 });
    expect(club.plan(TWICE).changes).toEqual([]);
    expect(outcomes(club.plan(`${TWICE}A,50,B,1`))).toEqual(['known', 'known', 'add']);
  });

  test('does not bring back a match that was deleted by hand', () => {
    const club = new TestClub();
    const [first] = club.import(TWICE).writes.matches;
    club.write({ matches: [append(first, [{ type: 'deleted' }], club.now)] });
    expect(outcomes(club.plan(TWICE))).toEqual(['deleted', 'known']);
  });

  test('comes in again after an undo, and then only once', () => {
    const club = new TestClub();
    club.import(TWICE);
    const before = club.rankings();
    for (let round = 0; round < 2; round += 1) {
      club.undo();
      expect([club.rankings(), club.names]).toEqual([[], []]);
      club.import(TWICE);
      expect([club.rankings(), club.players.size]).toEqual([before, 2]);
    }
    expect(outcomes(club.plan(TWICE))).toEqual(['known', 'known']);
  });
});

test('two files of one day count in the order of their import', () => {
  const club = new TestClub();
  for (const winner of 'AC')
    club.import(
      lines(`${GENERAL},Date`, `${winner},50,B,1,2026-05-14`, `${winner},50,B,2,2026-05-14`),
    );
  expect(club.club.matches.map(({ sides }) => club.club.memberOf.get(sides[0][0]).name)).toEqual([
    ...'AACC',
  ]);
});

test('failed rows make no players, and can be mended and imported', () => {
  const club = new TestClub();
  const { table, rows } = club.import(lines(GENERAL, 'A,50,B,1', '=C,fifty,D,1'));
  expect(club.names).toEqual(['A', 'B']);
  const file = makeCsv(
    failedRows(table, rows, ({ code }, line) => `${line} ${code}`),
    ',',
  );
  expect(file).toBe(`\ufeffProblem,${GENERAL}\r\n3 badNumber,'=C,fifty,D,1\r\n`);
  club.import(file.replace('fifty', '50'));
  expect(club.names).toEqual(['A', 'B', '=C', 'D']);
});
