import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { fromText, makeCsv, parseCsv } from '../../../../../src/domain/formats/sheets/csv.ts';
import { decodeText } from '../../../../../src/domain/formats/sheets/encoding.ts';
import { fileType, foreignText } from '../../../../../src/domain/formats/sheets/file-type.ts';
import { makeLineups, parseLineups } from '../../../../../src/domain/formats/sheets/lineup.ts';
import { worksheetsOf } from '../../../../../src/domain/formats/sheets/workbook.ts';
import { decode } from '../../../support/sheets.ts';

const latin = (text) => Buffer.from(text, 'latin1');
const afterName = (hex) => Buffer.concat([latin('Name\n'), Buffer.from(hex, 'hex'), latin('\n')]);

describe('encodings', () => {
  const TEXT = 'Name;Club\r\nMüller;Köln\r\n';
  test.each([
    ['utf-8', Buffer.from(TEXT)],
    ['utf-8', Buffer.from(`\ufeff${TEXT}`)],
    ['utf-16le', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['utf-16le', Buffer.from(TEXT, 'utf16le')],
    ['utf-16be', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
    ['utf-16be', Buffer.from(TEXT, 'utf16le').swap16()],
    ['windows-1252', latin(TEXT)],
  ])('%s (%#)', (encoding, bytes) => {
    expect(decodeText(bytes, decode)).toEqual({ text: TEXT, encoding, doubtful: false });
  });

  test.each(['Hämäläinen', 'Jääskeläinen', 'Émile', 'Hélène', 'François', 'Åsa', 'Määttä', 'Zoë'])(
    '%s is not taken for Japanese',
    (name) => {
      const text = `Name\n${name}\n`;
      expect(decodeText(latin(text), decode)).toEqual({
        text,
        encoding: 'windows-1252',
        doubtful: false,
      });
    },
  );

  test.each([
    ['田中', '93639286'],
    ['林', '97d1'],
    ['さくら', '82b382ad82e7'],
    ['Aさん', '4182b382f1'],
    ['ﾀﾅｶ', 'c0c5b6'],
  ])('%s in Shift-JIS', (name, hex) => {
    expect(decodeText(afterName(hex), decode)).toMatchObject({
      text: `Name\n${name}\n`,
      encoding: 'shift_jis',
    });
  });

  test.each([
    ['macintosh', 'Müller', '4d9f6c6c6572'],
    ['macintosh', 'Chloé', '43686c6f8e'],
    ['windows-1251', 'Андрей', 'c0ede4f0e5e9'],
  ])('%s is asked about, and can be chosen', (encoding, name, hex) => {
    expect(decodeText(afterName(hex), decode).doubtful).toBe(true);
    expect(decodeText(afterName(hex), decode, encoding).text).toBe(`Name\n${name}\n`);
  });

  test('UTF-8 with one stray byte is asked about', () => {
    const bytes = Buffer.concat([Buffer.from('Müller\n'), latin('Köln\n')]);
    expect(decodeText(bytes, decode).doubtful).toBe(true);
  });
});

test.each([
  ['PK\x03\x04....[Content_Types].xml', 'workbook'],
  ['PK\x03\x04....mimetypeapplication/vnd.oasis.opendocument', 'openDocument'],
  ['\xd0\xcf\x11\xe0', 'oldExcel'],
  ['%PDF-1.7', 'pdf'],
  ['\x1f\x8b\x08', 'archive'],
  ['\xff\xfe\0\0', 'utf32'],
  ['\x89PNG\r\n\x1a\n\0\0\0', 'binary'],
  ['{"app":"fifty"', 'backup'],
  ['<html><table>', 'markup'],
  ['[{"name":"Aino"}]', 'markup'],
])('%j is %s', (start, expected) => {
  const type = fileType(latin(start));
  expect(type === 'text' ? foreignText(start) : type).toBe(expected);
});

describe('CSV', () => {
  const read = (text) => [...parseCsv(text, ',')].map(({ line, cells }) => [line, ...cells]);
  test.each([
    [
      'a,b\r\nc,d\re,f\n',
      [
        [1, 'a', 'b'],
        [2, 'c', 'd'],
        [3, 'e', 'f'],
      ],
    ],
    [
      'a\r\r\n\n , \nb',
      [
        [1, 'a'],
        [4, 'b'],
      ],
    ],
    [
      '"a\r\nb",c\nd',
      [
        [1, 'a\r\nb', 'c'],
        [3, 'd'],
      ],
    ],
    ['a, "b, c" ,d', [[1, 'a', 'b, c', 'd']]],
    ['"Ace" Li,6" pin,""""', [[1, '"Ace" Li', '6" pin', '"']]],
  ])('%j', (text, rows) => {
    expect(read(text)).toEqual(rows);
  });

  test('a stray quote spoils its own row only', () => {
    expect([...parseCsv('a,"b\nc,"d"\n', ',')]).toEqual([
      { line: 1, cells: ['a', '"b'], openQuote: 1 },
      { line: 2, cells: ['c', 'd'] },
    ]);
  });

  test('formulas stay text, and numbers stay numbers', () => {
    expect(makeCsv([['=1+1', '+a', '-b', '@c', "'=d", "O'Neil", -1.5, null]], ';')).toBe(
      "\ufeff'=1+1;'+a;'-b;'@c;''=d;O'Neil;-1,5;\r\n",
    );
  });

  const cell = fc.string({ unit: fc.constantFrom(...'ab ü田🎯,;\t"\'=+-@\n\r') });
  const table = fc.array(
    fc.array(cell).map((cells) => ['x', ...cells]),
    { minLength: 1 },
  );
  const delimiter = fc.constantFrom(',', ';');

  test('what is written is read back, and no cell is a formula to another reader', () => {
    fc.assert(
      fc.property(table, delimiter, (rows, between) => {
        const text = makeCsv(rows, between).slice(1);
        const cells = [...parseCsv(text, between)].map((row) => row.cells);
        expect(cells.map((row) => row.map(fromText))).toEqual(rows);
        const { data } = Papa.parse(text, {
          delimiter: between,
          newline: '\r\n',
          skipEmptyLines: true,
        });
        expect(data).toEqual(cells);
        expect(data.flat().filter((value) => /^[=+\-@\t\r]/.test(value))).toEqual([]);
      }),
    );
  });

  test('what Papa Parse writes is read', () => {
    fc.assert(
      fc.property(table, delimiter, fc.boolean(), (rows, between, quotes) => {
        const text = Papa.unparse(rows, { delimiter: between, quotes });
        expect([...parseCsv(text, between)].map((row) => row.cells)).toEqual(rows);
      }),
    );
  });
});

describe('line-ups', () => {
  test.each([
    ['Aino&Ben / Cai + Dan', [[null, 'Aino', 'Ben', 'Cai', 'Dan']]],
    ['Virtanen, Aino', [[null, 'Virtanen, Aino']]],
    [
      'Pins: Aino & Ben; Cai\nDan',
      [
        ['Pins', 'Aino', 'Ben'],
        [null, 'Cai'],
        [null, 'Dan'],
      ],
    ],
    ['"Tom & Jerry" & +Ben', [[null, 'Tom & Jerry', '+Ben']]],
    ['田中、佐藤', [[null, '田中', '佐藤']]],
  ])('%j', (text, expected) => {
    expect(parseLineups(text).map(({ name, players }) => [name, ...players])).toEqual(expected);
  });

  test('any names come back', () => {
    const name = fc
      .string({ unit: fc.constantFrom(...'ab &+/;:,"、'), minLength: 1 })
      .filter((text) => text === text.trim());
    const lineup = fc.record({ name: fc.option(name), players: fc.array(name, { minLength: 1 }) });
    fc.assert(
      fc.property(
        fc.array(lineup),
        (all) => void expect(parseLineups(makeLineups(all))).toEqual(all),
      ),
    );
  });
});

test('a workbook keeps its row numbers, and its dates and times become text', () => {
  const dates = ['2026-06-14T00:00:00Z', '2026-06-14T18:29:59.999Z', '1899-12-30T09:05:00Z'];
  const data = [[], [null], ['Aino', 10, true, null, ...dates.map((date) => new Date(date))]];
  const cells = ['Aino', '10', 'true', '', '2026-06-14', '2026-06-14 18:30:00', '09:05:00'];
  expect(
    worksheetsOf([
      { sheet: 'Empty', data: [] },
      { sheet: 'June', data },
    ]),
  ).toEqual([{ name: 'June', rows: [{ line: 3, cells }] }]);
});
