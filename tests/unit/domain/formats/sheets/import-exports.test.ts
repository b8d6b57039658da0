import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { seedOf } from '../../../../../src/domain/club/club.ts';
import { hashId } from '../../../../../src/domain/core/ids.ts';
import { importOf } from '../../../../../src/domain/records/import-log.ts';
import {
  EUCHRE,
  GENERAL,
  lines,
  outcomes,
  questionsOf,
  TestClub,
} from '../../../support/sheets.ts';

function clubWith(...files) {
  const club = new TestClub();
  for (const file of files) expect(club.import(file).counts.failed).toBe(0);
  return club;
}

const ratingsOf = (club) => [club.rankings(), club.rankings('euchre')];

describe('exported rankings', () => {
  const GAMES = lines(
    `Game,${GENERAL},Rated`,
    'Mölkky,A,50,B,30',
    'Mölkky,B,50,C,20,No',
    'Euchre,A & B,3,C & D,10',
    'Mölkky,A,50,C,9',
  );
  const source = () => clubWith(lines('Name,Starting rating,Club K', 'A,1200,24'), GAMES);

  test.each(['rankings matches', 'matches rankings', 'players rankings matches'])(
    'and matches give the exported ratings: %s',
    (order) => {
      const from = source();
      const files = order.split(' ').map((name) => from.export()[name]);
      const to = clubWith(...files);
      expect(ratingsOf(to)).toEqual(ratingsOf(from));
      for (const file of files.toReversed()) to.import(file);
      expect(ratingsOf(to)).toEqual(ratingsOf(from));
    },
  );

  test('alone, they start each player in each game from that game’s rating', () => {
    const { rankings, matches } = source().export();
    const to = clubWith(rankings);
    const seeds = () => ['molkky', 'euchre'].map((game) => seedOf(to.member('A'), game));
    expect(seeds()).toEqual([1211, 988]);
    to.import(matches);
    to.undo();
    expect(seeds()).toEqual([1211, 988]);
  });

  test('hold the games of the file that they came from, and no later ones', () => {
    const from = source();
    const [same, later] = [clubWith(from.export().rankings), clubWith(from.export().rankings)];
    same.import(GAMES);
    expect(ratingsOf(same)).toEqual(ratingsOf(from));
    later.import(lines(GENERAL, 'A,50,B,1'));
    expect(seedOf(later.member('A'), 'molkky')).toBe(1211);
  });

  test('an older one changes nothing in its own club, and takes newer matches elsewhere', () => {
    const from = source();
    const { rankings } = from.export();
    from.import(lines(GENERAL, 'C,50,A,2'));
    expect(from.plan(rankings).counts.imported).toBe(0);
    expect(ratingsOf(clubWith(rankings, from.export().matches))).toEqual(ratingsOf(from));
  });
});

describe('a void match', () => {
  function withVoidFinal() {
    const club = clubWith(lines('Name,Format,Entrants', 'Cup,Single elimination,A; B; C; D'));
    const rows = lines(GENERAL, 'A,50,D,1', 'B,50,C,2', 'B,50,A,3');
    club.import(rows, { tournament: club.tournament.id });
    const earlier = club.export();
    club.import(rows.replace('A,50,D,1', 'A,1,D,50'));
    return { club, earlier, rows };
  }
  const standings = ({ club }) => club.matches.map(({ standing }) => standing);

  test.each(['matches', 'matches tournaments', 'tournaments matches'])(
    'is void in an empty app: %s',
    (order) => {
      const { club } = withVoidFinal();
      const to = clubWith(...order.split(' ').map((name) => club.export()[name]));
      expect(standings(to)).toEqual(['rated', 'rated', 'void']);
      expect(to.rankings()).toEqual(club.rankings());
    },
  );

  test('becomes void where an earlier export had it count, and no file brings it back', () => {
    const { club, earlier, rows } = withVoidFinal();
    const to = clubWith(earlier.matches, club.export().matches, earlier.matches);
    for (const file of [earlier.matches, rows, club.export().matches]) club.import(file);
    for (const one of [to, club]) expect(standings(one)).toEqual(['rated', 'rated', 'void']);
  });

  test('is void again when its export is imported after an undo', () => {
    const { matches } = withVoidFinal().club.export();
    const to = clubWith(matches);
    to.undo();
    to.import(matches);
    expect(standings(to)).toEqual(['rated', 'rated', 'void']);
  });

  test('does not take the row of the match that was played in its place', () => {
    const { club, rows } = withVoidFinal();
    const replayed = rows.replace('A,50,D,1', 'A,1,D,50').replace('B,50,A,3', 'B,50,D,7');
    club.import(replayed, { tournament: club.tournament.id });
    expect(standings(club)).toEqual(['rated', 'rated', 'void', 'rated']);
    expect(club.tournament.status).toBe('finished');
  });
});

describe('a file of tournaments', () => {
  const FILE = lines('Name,Date,Format,Entrants', 'Cup,2026-05-07,Swiss,A; B; C; D');
  const namesOf = ({ club }) => [...club.tournaments.values()].map(({ settings }) => settings.name);

  test('renames one that it brought, once', () => {
    const club = clubWith(FILE);
    const renamed = FILE.replace('Cup', 'Open');
    expect(questionsOf(club.import(renamed))).toEqual(['renamed']);
    for (const file of [FILE, renamed]) expect(club.plan(file).changes).toEqual([]);
    expect(namesOf(club)).toEqual(['Open']);
    club.undo();
    expect(namesOf(club)).toEqual(['Cup']);
  });

  test('brings what was paired since an earlier export', () => {
    const from = clubWith(FILE);
    const earlier = from.export().tournaments;
    from.import(lines(GENERAL, 'A,50,B,1', 'C,50,D,1'), { tournament: from.tournament.id });
    const { tournaments, matches } = from.export();
    const to = clubWith(earlier, tournaments, matches, earlier);
    expect([to.tournament.voided, to.rankings()]).toEqual([[], from.rankings()]);
    expect(to.tournament.pairings.map(({ tables }) => tables.length)).toEqual([2]);
  });
});

describe('what format 1 wrote', () => {
  const read = (name) => readFileSync(`tests/fixtures/format-1-sheets/${name}`, 'utf8');
  const restored = () => {
    const club = new TestClub();
    club.restore(read('backup.json'));
    return club;
  };
  const FIRST_ID = '13slo6em7dykg';
  const MAY = lines(
    EUCHRE,
    'May,1,1,Aino,Ben,Cai,Dan,10,3,',
    'May,2,1,Aino,Cai,Ben,Dan,5,9,',
    'May,3,1,Aino,Ben,Dan,Cai,7,8,',
  );
  const filesFor = (order) => order.split(' ').map((name) => read(`${name}.csv`));

  test.each(['players matches tournaments', 'tournaments matches players'])(
    'imports whole: %s',
    (order) => {
      const [from, to] = [restored(), clubWith(...filesFor(order))];
      expect(ratingsOf(to)).toEqual(ratingsOf(from));
      expect(to.tournament).toMatchObject({ status: 'finished', voided: [], field: 4 });
    },
  );

  test.each(['rankings matches', 'matches rankings'])('gives its ratings: %s', (order) => {
    const [from, to] = [restored(), clubWith(...filesFor(order))];
    for (const [game, rows] of ratingsOf(from).entries()) {
      for (const [, name, rating, games] of rows) {
        const found = ratingsOf(to)[game].find((row) => row[1] === name && row[3] === games);
        expect(Math.abs(found[2] - rating)).toBeLessThan(1);
      }
    }
  });

  test('adds nothing to its own club', () => {
    for (const file of filesFor('players matches tournaments rankings')) {
      expect(restored().plan(file).counts).toMatchObject({ imported: 0, failed: 0 });
    }
  });

  test('a file that it imported is known, and can be corrected', () => {
    expect(outcomes(restored().plan(MAY))).toEqual(['known', 'known', 'known']);
    expect(restored().plan(MAY).changes).toEqual([]);
    const plan = restored().plan(MAY.replace('5,9', '9,5'));
    expect(outcomes(plan)).toEqual(['known', 'update', 'known']);
    expect(plan.traces.corrections[0].after.sides).toBeUndefined();
  });

  test('an import that it made can be undone, and made again', () => {
    const club = restored();
    const position = club.imports.findIndex((log) => importOf(log).matches.length === 4);
    expect(club.undo(position).removed).toHaveLength(4);
    expect([club.results().length, club.tournament.status]).toEqual([5, 'planned']);

    const before = club.results();
    // Format 1 imported this file, undid that and imported it again.
    club.undo(club.imports.findLastIndex((log) => importOf(log).matches.length === 3));
    expect(club.rankings('euchre')).toEqual([]);
    club.import(MAY);
    club.restore(read('backup.json'));
    expect(club.results()).toEqual(before);
  });

  test('a row of another version of a match, as ID~HASH, finds that match', () => {
    const file = read('matches.csv').replace(FIRST_ID, '$&~abc');
    expect(new Set(outcomes(restored().plan(file)))).toEqual(new Set(['known']));
    const club = clubWith(file);
    club.restore(read('backup.json'));
    expect(club.results()).toEqual(restored().results());
  });

  test('its export and then its backup give one set of games and of players', () => {
    const club = clubWith(read('matches.csv'));
    club.restore(read('backup.json'));
    expect([ratingsOf(club), club.names.length]).toEqual([ratingsOf(restored()), 5]);
    expect([...club.matches.values()].filter(({ versions }) => versions)).toEqual([]);
  });

  test.each([FIRST_ID, `${FIRST_ID}~aaa`])(
    'a version that was kept beside %s is a match too',
    (id) => {
      const [header, row] = read('matches.csv').split('\n');
      const copy = row.replace(FIRST_ID, '$&~abc').replace(',61,', ',62,');
      const file = lines(header, copy, row.replace(FIRST_ID, id));
      const club = clubWith(file);
      expect([...club.matches.keys()]).toEqual([hashId(`${FIRST_ID}~abc`), FIRST_ID]);
      expect(club.plan(file).changes).toEqual([]);
    },
  );

  test('an id that was made from a name is evidence, and no proof', () => {
    const club = restored();
    club.change('Cai', { type: 'renamed', name: 'Kai Lehto' });
    const [header, ...rows] = read('players.csv').split('\n');
    const file = lines(
      header,
      rows.find((row) => row.startsWith('Cai')),
    );
    const [{ key, chosen }] = club.plan(file).suggestions;
    expect(chosen.member.name).toBe('Kai Lehto');
    club.import(file, { choices: new Map([[key, '']]) });
    expect(club.names).toEqual(expect.arrayContaining(['Cai', 'Kai Lehto']));
    expect(club.plan(file)).toMatchObject({ suggestions: [], changes: [] });
  });
});
