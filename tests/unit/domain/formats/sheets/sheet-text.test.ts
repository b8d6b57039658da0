import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fromText, makeCsv, parseCsv } from '../../../../../src/domain/formats/sheets/csv.ts';
import { ENCODINGS, encodingChoices } from '../../../../../src/domain/formats/sheets/encoding.ts';
import { fileType, foreignText } from '../../../../../src/domain/formats/sheets/file-type.ts';
import { parseSheet } from '../../../../../src/domain/formats/sheets/import/parsed-sheet.ts';
import { makeLineups, parseLineups } from '../../../../../src/domain/formats/sheets/lineup.ts';

const latin = (text) => Buffer.from(text, 'latin1');

describe('the choices for a file that is not UTF-8', () => {
  const choicesFor = (bytes) => {
    const read = (encoding) => ({ encoding, text: new TextDecoder(encoding).decode(latin(bytes)) });
    const choices = encodingChoices(ENCODINGS.map(read));
    return Object.fromEntries(choices.map(({ encoding, samples }) => [encoding, samples]));
  };

  test.each([
    ['windows-1252', 'Müller', 'M\xfcller'],
    ['shift_jis', '田中', '\x93\x63\x92\x86'],
    ['macintosh', 'Müller', 'M\x9fller'],
    ['windows-1251', 'Андрей', '\xc0\xed\xe4\xf0\xe5\xe9'],
  ])('%s shows %s', (encoding, name, bytes) => {
    expect(choicesFor(`Name;Rating\r\nBen;1000\r\n"${bytes}";1100\r\n`)[encoding]).toEqual([name]);
  });

  test('encodings that read it alike are one choice', () => {
    expect(choicesFor('Name\nM\xfcller')).not.toHaveProperty('windows-1254');
  });

  test('the one name that two choices read differently is shown', () => {
    const choices = choicesFor('Name\nAy\xfee\nM\xfcller\nK\xf6hler\nJ\xe4ger\nB\xf6hm');
    expect([choices['windows-1252'][0], choices['windows-1254'][0]]).toEqual(['Ayþe', 'Ayşe']);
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
  const read = (text) => parseCsv(text, ',').rows.map(({ line, cells }) => [line, ...cells]);

  test('a cell of millions of quotation marks is read', { timeout: 30_000 }, () => {
    const [[, cell]] = read('"'.repeat(10_000_002));
    expect(cell.length).toBe(5_000_000);
  });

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
        [1, 'a\nb', 'c'],
        [3, 'd'],
      ],
    ],
    ['a, "b, c" ,d', [[1, 'a', 'b, c', 'd']]],
    ['Li "Ace",6" pin,""""', [[1, 'Li "Ace"', '6" pin', '"']]],
    ['"a, ""b"" ,c" , "d" ', [[1, 'a, "b" ,c', 'd']]],
    [
      '\ufeff"a"\nb\nc',
      [
        [1, 'a'],
        [2, 'b'],
        [3, 'c'],
      ],
    ],
  ])('%j', (text, rows) => {
    expect(read(text)).toEqual(rows);
  });

  test.each([
    ['Name,Club\nAino,"Oulu\nBen,Turku\n', 2],
    ['Name;Club\r\n\r\nAino;"Oulu\r\nBen;"Turku"\r\n', 3],
    ['Name,Club\n"Aino\nA.","Oulu\n', 3],
    ['Name,Club\n"Ace" Li,Oulu\nBen,"Turku"\n', 2],
  ])('%j is refused for the quotation mark on line %i', (text, line) => {
    expect(parseSheet(text, [])).toEqual({ ok: false, code: 'openQuote', line });
  });

  test('formulas stay text, and numbers stay numbers', () => {
    expect(makeCsv([['=1+1', '+a', '-b', '@c', "'=d", "O'Neil", -1.5, null]], ';')).toBe(
      "\ufeff'=1+1;'+a;'-b;'@c;''=d;O'Neil;-1,5;\r\n",
    );
  });

  const cell = fc.string({ unit: fc.constantFrom(...'ab ü田🎯,;\t"\'=+-@\n') });
  const table = fc.array(
    fc.array(cell).map((cells) => ['x', ...cells]),
    { minLength: 1 },
  );
  const delimiter = fc.constantFrom(',', ';');

  test('what is written is read back, and no cell is a formula to another reader', () => {
    fc.assert(
      fc.property(table, delimiter, (rows, between) => {
        const text = makeCsv(rows, between).slice(1);
        const cells = parseCsv(text, between).rows.map((row) => row.cells);
        expect(cells.map((row) => row.map(fromText))).toEqual(rows);
        expect(cells.flat().filter((value) => /^[=+\-@\t\r]/.test(value))).toEqual([]);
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
