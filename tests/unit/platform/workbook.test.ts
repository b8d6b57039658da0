import { strToU8, zipSync } from 'fflate';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { LIMITS } from '../../../src/domain/core/limits.ts';
import { preferredWorksheets } from '../../../src/domain/formats/sheets/workbook.ts';
import { readWorksheets } from '../../../src/platform/workbook-reader.ts';
import { makeWorkbook, rowsXml, styled } from '../../support/workbooks.ts';

afterEach(() => vi.unstubAllEnvs());

const read = (sheets, book) => readWorksheets(makeWorkbook(sheets, book));
const rowsOf = async (rows, book) => (await read([{ rows }], book)).value[0].rows;

const cell = (address, content = '><v>1</v>') =>
  `<row r="${address.replace(/\D+/, '')}"><c r="${address}" ${content}</c></row>`;

const textOf = async (content, book) => (await rowsOf(cell('A1', content), book))[0].cells[0];

describe('a cell', () => {
  test.each([
    ['t="e"><v>#REF!</v>', '#REF!'],
    ['t="e"><f>1/0</f><v>#DIV/0!</v>', '#DIV/0!'],
    [`t="e" ${styled('date')}><f>NA()</f><v>#N/A</v>`, '#N/A'],
    [`${styled('date')}><v>1e20</v>`, '#VALUE!'],
    ['><f>25*2</f><v>50</v>', '50'],
    ['><v>0</v>', '0'],
    ['t="str"><f>B1&amp;C1</f><v>Aino &amp; Ben</v>', 'Aino & Ben'],
    ['t="b"><v>1</v>', 'true'],
    ['t="inlineStr"><is><t>Chlo&#233;</t></is>', 'Chloé'],
    ['t="inlineStr"><is><r><t>Ai</t></r><r><rPr><b/></rPr><t>no</t></r></is>', 'Aino'],
    ['t="inlineStr"><is><t>田中</t><rPh sb="0" eb="2"><t>タナカ</t></rPh></is>', '田中'],
    [
      `t="inlineStr"><is><r><t>森</t></r><r><t>愛</t></r>
        <rPh sb="0" eb="1"> <t xml:space="preserve">モリ </t> </rPh>
        <rPh sb="1" eb="2"><t>アイ</t></rPh><phoneticPr fontId="1"/></is>`,
      '森愛',
    ],
    ['t="s"><v>0</v>', 'Ben Ek'],
    ['t="s"><v>1</v>', '田中'],
  ])('%s is %s', async (content, text) => {
    const strings = [
      '<r><t xml:space="preserve">Ben </t></r><r><t>Ek</t></r>',
      '<t>田中</t><rPh sb="0" eb="2"><t>タナカ</t></rPh>',
    ];
    expect(await textOf(content, { strings })).toBe(text);
    expect(await textOf(content, { strings, prefix: 'x' })).toBe(text);
  });

  test.each([
    ['', 46_187],
    ['date1904="false"', 46_187],
    ['date1904="1"', 44_725],
    ['date1904="true"', 44_725],
    ["codeName='A' date1904='true'", 44_725],
  ])('with %j, day %i is 14 June 2026, and a time is the same', async (properties, day) => {
    const shown = (format, value) => textOf(`${styled(format)}><v>${value}</v>`, { properties });
    expect(await shown('date', day)).toBe('2026-06-14');
    expect(await shown('date', day + 0.770833333)).toBe('2026-06-14 18:30:00');
    expect(await shown('time', 0.378472222)).toBe('09:05:00');
    expect(await shown('time', 0)).toBe('00:00:00');
  });

  test.each(['dayMonth', 'japanese', 'own'])(
    'the score 10-6, turned into a date of the format %s, stays a date',
    async (format) => {
      expect(await textOf(`${styled(format)}><v>46301</v>`)).toBe('2026-10-06');
    },
  );

  test.each(['', 'date1904="1"'])(
    'the score 50:37, turned into hours and minutes, keeps its 50 with %j',
    async (properties) => {
      expect(await textOf(`${styled('hours')}><v>2.109027778</v>`, { properties })).toBe(
        '50:37:00',
      );
    },
  );

  test.each([
    ['2026-06-14', '2026-06-14'],
    ['2026-06-14T00:00:00', '2026-06-14'],
    ['2026-06-14T00:00:00.000Z', '2026-06-14'],
    ['2026-06-14T23:30:00.000', '2026-06-14 23:30:00'],
    ['2026-06-14T00:30:00+09:00', '2026-06-14T00:30:00+09:00'],
    ['18:30:00', '18:30:00'],
    ['1899-12-30T18:30:00', '18:30:00'],
  ])('the ISO date %s is %s in every zone', async (iso, shown) => {
    for (const zone of ['Asia/Tokyo', 'America/Los_Angeles']) {
      vi.stubEnv('TZ', zone);
      expect(await textOf(`t="d" ${styled('date')}><v>${iso}</v>`)).toBe(shown);
    }
  });
});

test('a row or cell without an address follows the one before it', async () => {
  const mixed = '<row r="5"><c r="B5"><v>1</v></c><c/><c><v>2</v></c></row>';
  expect(await rowsOf(rowsXml([['Aino', 50], [], [' ']]) + mixed + rowsXml([['Ben']]))).toEqual([
    { line: 1, cells: ['Aino', '50', '', ''] },
    { line: 5, cells: ['', '1', '', '2'] },
    { line: 6, cells: ['Ben', '', '', ''] },
  ]);
});

describe('the sheets', () => {
  const rows = cell('A1');
  const names = (sheets) => sheets.map(({ name }) => name);

  test('that are hidden are marked, come last, and are not preferred', async () => {
    const { value } = await read([
      { name: 'Old', rows, state: 'hidden' },
      { name: 'Lists', rows, state: 'veryHidden' },
      { name: 'June', rows },
    ]);
    expect(value.map(({ name, hidden }) => [name, hidden])).toEqual([
      ['June', false],
      ['Old', true],
      ['Lists', true],
    ]);
    expect(names(preferredWorksheets(value))).toEqual(['June']);
  });

  test('that are hidden are only offered, even when no other has rows', async () => {
    const { value } = await read([{ rows: '' }, { name: 'Old', rows, state: 'hidden' }]);
    expect([names(value), names(preferredWorksheets(value))]).toEqual([['Old'], []]);
  });

  test('that are empty or hold a chart are passed over', async () => {
    const { value } = await read([{ name: 'Chart' }, { rows: '' }, { name: 'June', rows }]);
    expect(names(value)).toEqual(['June']);
  });
});

describe('the limits', () => {
  test.each([
    ['a value in the last cell', [cell('XFD1048576')]],
    ['values far down and far out', [cell('XFD1') + cell('A50000')]],
    ['a style far out on many rows', ['<row><c r="XFD1" s="1"/></row>'.repeat(2_000)]],
    ['a value past the last row', [cell('A4000000000')]],
    ['a value far down on many sheets', Array(31).fill(cell('A1048576'))],
  ])('refuse %s', async (_, sheets) => {
    const result = await read(sheets.map((rows) => ({ rows })));
    expect(result).toEqual({ ok: false, code: 'tooManyCells' });
  });

  test('allow a far cell that has only a style, and one that is only far down', async () => {
    const far = cell('XFD1048576', `${styled('date')}>`);
    const { value } = await read([{ rows: cell('A1') + far }, { rows: cell('B1048576') }]);
    expect(value.map(({ rows }) => rows)).toEqual([
      [{ line: 1, cells: ['1'] }],
      [{ line: 1_048_576, cells: ['', '1'] }],
    ]);
  });

  test('refuse a workbook that unpacks to too much, whatever its directory says', async () => {
    const rows = rowsXml(Array.from({ length: 100_000 }, (_, row) => [row ** 2]));
    const bytes = Buffer.from(makeWorkbook([{ rows }]));
    for (const [size, code] of [
      [LIMITS.workbookBytes, 'unpacksTooLarge'],
      [0, 'unpacksTooLarge'],
      [100, 'badWorkbook'],
    ]) {
      // The sheet is the directory's last entry.
      bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
      expect(await readWorksheets(bytes)).toEqual({ ok: false, code });
    }
  });
});

test.each([
  ['a zip of something else', zipSync({ 'results.csv': strToU8('Name\nAino') })],
  ['a sheet whose XML is broken', makeWorkbook([{ rows: `${cell('A1')}<row><c>` }])],
  ['a workbook that is cut off', makeWorkbook([{ rows: cell('A1') }]).subarray(0, -40)],
])('%s is refused', async (_, bytes) => {
  expect(await readWorksheets(bytes)).toEqual({ ok: false, code: 'badWorkbook' });
});
