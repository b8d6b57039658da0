import fc from 'fast-check';
import { expect, test } from 'vitest';
import { setupOf } from '../../../../../src/domain/core/match.ts';
import { makeCsv } from '../../../../../src/domain/formats/sheets/csv.ts';
import { EUCHRE, GENERAL, LAYOUTS, lines, outcomes, TestClub } from '../../../support/sheets.ts';

const ROWS = [
  ['May', 1, 'Clubs', 'Müller', 'Ben', 'Chloé', 'Dai', 10, 7, 'Odds', '2026-05-14'],
  ['May', 2, 2, 'Müller', 'Chloé', 'Ben', 'Dai', 8, 8, 'Tie', '2026-05-14'],
  ['June', 1, 'Stars', 'Dai', 'Li, Wei', 'Ben', 'Müller', 3, 15, '', '2026-06-02'],
];
const HEADER = [...EUCHRE.split(','), 'Date'];
const CLEAN = makeCsv([HEADER, ...ROWS], ',').slice(1);

/** On a phone that numbers its new players from 1. */
function planOf(file) {
  const ids = [];
  return Object.assign(new TestClub(), { newId: () => `p${ids.push(0)}` }).plan(file);
}

test('Odds are seats 1 and 3, and each player of a winning pair gains 16', () => {
  const club = new TestClub();
  club.import(lines(EUCHRE, 'May,1,Hearts,A,B,C,D,10,7,Odds'));
  expect(club.rankings('euchre')).toEqual([
    [1, 'A', 1016, 1, 1],
    [1, 'C', 1016, 1, 1],
    [3, 'B', 984, 1, 0],
    [3, 'D', 984, 1, 0],
  ]);
});

test('the ids of imported matches never change', () => {
  expect(planOf(CLEAN).writes.matches.map(({ id }) => id)).toMatchInlineSnapshot(`
    [
      "2erj00s87cue9",
      "2yivd9edoom1a",
      "2smfv5c7x6xdu",
    ]
  `);
});

test('a file gives the same records however it is saved', () => {
  const spellings = {
    header: [(name) => name, (name) => name.toUpperCase(), (name) => ` ${name.replace(' ', '_')} `],
    number: [String, (number) => `${number},0`, (number) => ` ${number}.00`],
    date: [
      (y, m, d) => `${y}/${m}/${d}`,
      (y, m, d) => `${+d}.${+m}.${y}`,
      (y, m, d) => `${m}/${d}/${y}`,
    ],
    mark: ['', '\ufeff'],
    between: [',', ';', '\t'],
    end: ['\n', '\r\n', '\r'],
    above: [[], ['Club results'], ['Euchre, spring; 2026', '', 'Table']],
    extra: [
      null,
      [''],
      ['May', 1, 'Bye', 'Eve', '', '', '', '', '', '', '2026-05-14'],
      ['May', 1, '', 'Eve', 'BYE', 'Fay', 'BYE', 10, 0, 'Odds', '2026-05-14'],
    ],
    sepLine: [false, true],
  };
  const forms = fc.record({
    ...Object.fromEntries(
      Object.entries(spellings).map(([name, all]) => [name, fc.constantFrom(...all)]),
    ),
    order: fc.shuffledSubarray([...HEADER.keys()], { minLength: HEADER.length }),
  });
  const expected = planOf(CLEAN).writes;
  fc.assert(
    fc.property(
      forms,
      ({ header, number, date, mark, between, end, above, extra, sepLine, order }) => {
        const spell = (cell = '') => {
          const text =
            typeof cell === 'number'
              ? number(cell)
              : /^2026/.test(cell)
                ? date(...cell.split('-'))
                : cell;
          return text.includes(between) ? `"${text}"` : text;
        };
        const rows = [HEADER.map(header), ...ROWS, ...(extra ? [extra] : [])];
        const body = rows.map((row) => order.map((column) => spell(row[column])).join(between));
        const text = [...(sepLine ? [`sep=${between}`] : []), ...above, ...body].join(end);
        const plan = planOf(mark + text);
        expect([plan.ready, plan.counts.failed, plan.writes]).toEqual([true, 0, expected]);
      },
    ),
  );
});

test.each([
  ['x,1,1,A,B,C,D,10,7,Evens', 'wrongWinner@9'],
  ['x,1,1,A,B,C,D,8,8,Odds', 'wrongWinner@9'],
  ['x,1,1,A,B,C,D,10,7,Us', 'badWinner@9'],
  ['x,1,Moons,A,B,C,D,10,7,', 'badTable@2'],
  ['x,1,0,A,B,C,D,10,7,', 'badTable@2'],
  ['x,1,1,A,B,,D,10,7,', 'missing@5'],
  ['x,1,1,A,B,a,D,10,7,', 'samePerson@5'],
  ['x,1,1,A,B,C,Bye,10,7,', 'bye'],
  ['x,1,1,A,B,C,D,ten,-7,', 'badNumber@7 badNumber@8'],
  ['x,1,1,A,B,C,D,10,,', 'missing@8'],
  ['x,1,1,A,B,C,D,10,0,7,Odds', 'extraCells@10'],
  [`x,1,1,${'A'.repeat(41)},B,C,D,10,7,`, 'tooLong@3'],
  ['x,1,1,A,M\ufffdller,MÃ¼ller,D,10,7,', 'garbled@5 garbled@4'],
  ['x,1,1,#N/A,B,C,D,#DIV/0!,7,', 'cellError@3 cellError@7'],
  ['#NUM!,#BEZUG!,1,A,B,C,D,10,7,', 'cellError@0 cellError@1'],
  ['x,1,1,A,B,C,Bye,#N/A,#N/A,', 'bye'],
  ['x,1,17,A & B,C,D,E,25,3,odds', 'add'],
  ['Total,,,,,,,120,99,', 'total'],
  [EUCHRE, 'header'],
])('Euchre: %s is %s', (row, expected) => {
  const plan = new TestClub().plan(lines(EUCHRE, 'x,1,1,P,Q,R,S,1,2,', row));
  expect(outcomes(plan)).toEqual(['add', expected]);
});

test.each([
  ['A,50,B,20,C,30,,,,', 'add'],
  ['Pins: A & B,50,C / D,20,,,Pins,,,', 'add'],
  ['A,20,B,50,,,2,,,', 'add'],
  ['A,50,B,50,,,,,,', 'severalReached'],
  ['A,50,B,20,,30,,,,', 'missing@4'],
  ['A,50,,,,,,,,', 'missing@2 missing@3'],
  ['A,50,Bye,,,,,,,', 'bye'],
  ['"Aino Li, Ben Ko",50,C,2,,,,,,', 'add'],
  ['A,,B,,,,,,2031-01-01,', 'unplayed'],
  ['A,50,B,20,,,B,,,', 'wrongWinner@6'],
  ['A,50,B,20,,,,Darts,,', 'badWord@7'],
  ['A,10,B,2,,,,euchre,,', 'sideSize@0 sideSize@2'],
  ['A,50,B,20,,,,,2031-01-01,', 'future@8'],
  ['A,50,B,20,,,,,31.2.2026,maybe', 'badWord@9 badDate@8'],
])('any game: %s is %s', (row, expected) => {
  const header = `${GENERAL},Side 3,Score 3,Winner,Game,Date,Rated`;
  expect(outcomes(new TestClub().plan(lines(header, row)))).toEqual([expected]);
});

test('sets and places are read, and have to add up', () => {
  const header = `${GENERAL},Sets 1,Sets 2,Place 1,Place 2`;
  const plan = new TestClub().plan(
    lines(
      header,
      'A,,B,,50 0 50,48 50 49,,',
      'A,30,B,40,,,1,2',
      'A,9,B,,50 1,2 3,,',
      'A,,B,,50 1,2,,',
    ),
    { answers: new Map([['score 3', true]]) },
  );
  expect(outcomes(plan)).toEqual(['add', 'add', 'setTotal@1', 'badSets@5']);
  expect(plan.writes.matches.map(({ events }) => events[1].outcome)).toEqual([
    {
      places: [1, 2],
      scores: [100, 147],
      sets: [
        [50, 48],
        [0, 50],
        [50, 49],
      ],
    },
    { places: [1, 2], scores: [30, 40] },
  ]);
});

test('a row has the line number that it has in the file, and each reading its column', () => {
  const { rows } = new TestClub().plan(
    `sep=;\nResults\n\n${EUCHRE.replaceAll(',', ';')}\n"a\nb";1;1;A;B;C;D;1;2;\n\nx;R2;hearts; a ;B;C;D;10,0;2;`,
  );
  expect(rows.map(({ source }) => source.line)).toEqual([5, 8]);
  expect(rows[1].readings.slice(1)).toEqual(['2', '2', 'A', 'B', 'C', 'D', '10', '2']);
});

test('a file that stops inside its last row is not read as a lower score', () => {
  const whole = lines(EUCHRE, 'x,1,1,A,B,C,D,9,10,Evens', 'x,2,1,A,B,C,D,9,10,Evens');
  expect(outcomes(new TestClub().plan(whole.slice(0, -8)))).toEqual(['add', 'cutOff@8']);
});

test('dates that can be read two ways hold the import up until that is answered', () => {
  const file = lines(`${GENERAL},Date`, 'A,50,B,1,03/04/2026');
  expect(new TestClub().plan(file).ready).toBe(false);
  const plan = new TestClub().plan(file, { order: 'mdy' });
  expect([plan.ready, plan.rows[0].readings[4]]).toEqual([true, '2026-03-04']);
});

test('a missing column, or one that is there twice, has to be chosen', () => {
  expect(new TestClub().plan(CLEAN.replace('Seat 4', 'Seat four')).ready).toBe(false);
  expect(new TestClub().plan(CLEAN.replace('Event', 'Seat 4')).ready).toBe(false);
});

test.each(LAYOUTS.filter(({ template }) => template).map((layout) => [layout.id, layout]))(
  'the %s template is recognised and imports whole',
  (id, { template }) => {
    const club = new TestClub();
    club.import(lines('Name,Format', 'Cup,Swiss'));
    const plan = club.plan(makeCsv(template, ';'), {
      tournament: id === 'entrants' ? club.tournament.id : '',
    });
    expect([plan.layout.id, plan.counts]).toEqual([
      id,
      { imported: template.length - 1, skipped: 0, failed: 0 },
    ]);
  },
);

test('a damaged file never crashes, and each row comes in whole or not at all', () => {
  const source = new TestClub();
  source.import(CLEAN);
  source.import(lines('Name,Format,Status,Entrants', 'Cup,Swiss,Running,Ben; Dai; T: Eve & Fay'));
  const files = [CLEAN, ...Object.values(source.export())].map((text) => [...Buffer.from(text)]);
  const byte = fc.oneof(fc.constantFrom(...Buffer.from('",;\n\r019&:#')), fc.nat(255));
  const edit = fc.tuple(fc.nat(), fc.nat(4), fc.array(byte, { maxLength: 3 }));
  fc.assert(
    fc.property(fc.constantFrom(...files), fc.array(edit, { maxLength: 6 }), (file, edits) => {
      const bytes = [...file];
      for (const [at, length, put] of edits) bytes.splice(at % bytes.length, length, ...put);
      const text = Buffer.from(bytes).toString();
      const club = new TestClub();
      if (!club.plan(text).ready) return;
      const { layout, counts, rows } = club.import(text);
      expect(counts.imported + counts.skipped + counts.failed).toBe(rows.length);
      expect(club[layout.kind].size).toBe(counts.imported);
      const playing = new Set(
        [...club.matches.values()].flatMap((match) => setupOf(match).sides.flat()),
      );
      if (layout.kind === 'matches') expect(new Set(club.players.keys())).toEqual(playing);
      expect(club.plan(text).counts.imported).toBe(0);
    }),
    { numRuns: 300 },
  );
});
