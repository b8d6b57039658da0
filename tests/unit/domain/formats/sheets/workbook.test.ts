import { crc32 } from 'node:zlib';
import { afterEach, expect, test, vi } from 'vitest';

vi.stubGlobal('self', {});
await import('../../../../../src/platform/workbook.worker.ts');

afterEach(() => vi.unstubAllEnvs());

function fields(...sized) {
  return Buffer.concat(
    sized.map(([size, value]) => Buffer.from(Uint32Array.of(value).buffer, 0, size)),
  );
}

/** Without compression. */
function zip(files) {
  const [entries, directory] = [[], []];
  let offset = 0;
  for (const [path, text] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path), Buffer.from(text)];
    const sizes = fields([4, crc32(data)], [4, data.length], [4, data.length], [4, name.length]);
    const local = [fields([4, 0x04034b50]), Buffer.alloc(10), sizes, name, data];
    directory.push(fields([4, 0x02014b50]), Buffer.alloc(12), sizes, Buffer.alloc(10));
    directory.push(fields([4, offset]), name);
    entries.push(...local);
    offset += Buffer.concat(local).length;
  }
  const [count, listing] = [Object.keys(files).length, Buffer.concat(directory)];
  const end = fields([4, 0x06054b50], [4, 0], [2, count], [2, count], [4, listing.length]);
  return Buffer.concat([...entries, listing, end, fields([4, offset], [2, 0])]);
}

/** Each sheet is the XML of its rows. Style 1 is a date. */
function read(sheets, properties = '') {
  const type = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const each = (write) => sheets.map((_, sheet) => write(sheet + 1)).join('');
  const bytes = zip({
    'xl/workbook.xml': `<workbook><workbookPr ${properties}/><sheets>${each((n) => `<sheet name="S${n}" sheetId="${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((n) => `<Relationship Id="r${n}" Type="${type}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}<Relationship Id="s" Type="${type}/styles" Target="styles.xml"/></Relationships>`,
    'xl/styles.xml':
      '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      sheets.map((rows, sheet) => [
        `xl/worksheets/sheet${sheet + 1}.xml`,
        `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
      ]),
    ),
  });
  return new Promise((resolve) => {
    vi.stubGlobal('postMessage', resolve);
    self.onmessage({ data: Uint8Array.from(bytes).buffer });
  });
}

const cell = (address, content = '><v>1</v>') =>
  `<row r="${address.replace(/\D+/, '')}"><c r="${address}" ${content}</c></row>`;

test.each([
  ['', 46_187],
  ['date1904="false"', 46_187],
  ['date1904="1"', 44_725],
  ['date1904="true"', 44_725],
  ["codeName='A' date1904='true'", 44_725],
])('with %j, day %i is 14 June 2026', async (properties, day) => {
  const { value } = await read([cell('A1', `s="1"><v>${day}</v>`)], properties);
  expect(value[0].rows[0].cells).toEqual(['2026-06-14']);
});

test.each([
  ['<v>2026-06-14</v>', '2026-06-14'],
  ['<v>2026-06-14T00:00:00</v>', '2026-06-14'],
  ['<v>2026-06-14T00:00:00.000Z</v>', '2026-06-14'],
  ['<v>2026-06-14T23:30:00</v>', '2026-06-14 23:30:00'],
  ['<f>B1+1</f><v>2026-06-14T00:30:00+09:00</v>', '2026-06-14 00:30:00'],
  ['<v>18:30:00</v>', '18:30:00'],
  ['<v>1899-12-30T18:30:00</v>', '18:30:00'],
])('the ISO cell %s is %s in every zone', async (content, shown) => {
  for (const zone of ['Asia/Tokyo', 'America/Los_Angeles']) {
    vi.stubEnv('TZ', zone);
    const { value } = await read([cell('A1', `t="d" s="1">${content}`)]);
    expect(value[0].rows[0].cells).toEqual([shown]);
  }
});

test.each([
  ['in the last cell', [cell('XFD1048576')]],
  ['far down and far out', [cell('XFD1') + cell('A50000')]],
  ['past the last row', [cell('A4000000000')]],
  ['far down on many sheets', Array(30).fill(cell('A1048576'))],
])('a value %s is refused before memory runs out', async (_, sheets) => {
  expect(await read(sheets)).toEqual({ ok: false, code: 'tooManyCells' });
});

test('a far cell that has only a style, or one that is only far down, is read', async () => {
  const styled = '<row r="1048576"><c r="XFD1048576" s="1"/></row>';
  const { value } = await read([cell('A1') + styled, cell('B1048576')]);
  expect(value.map(({ rows }) => rows)).toEqual([
    [{ line: 1, cells: ['1'] }],
    [{ line: 1_048_576, cells: ['', '1'] }],
  ]);
});
