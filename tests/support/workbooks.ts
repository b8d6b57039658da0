import { strToU8, zipSync } from 'fflate';

const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const MAIN = 'http://schemas.openxmlformats.org/spreadsheetml/2006/main';

/** The number formats of styles 0 and up. All but the last are built in. */
const FORMATS = { plain: 0, date: 14, dayMonth: 16, time: 20, hours: 46, japanese: 56, own: 164 };

/** The `s` attribute of a cell in that format. */
export const styled = (format: keyof typeof FORMATS): string =>
  `s="${Object.keys(FORMATS).indexOf(format)}"`;

export interface SheetXml {
  /** What goes into `sheetData`. Without it, the tab holds a chart. */
  rows?: string;
  name?: string;
  state?: 'hidden' | 'veryHidden';
}

export interface BookXml {
  /** The attributes of `workbookPr`. */
  properties?: string;
  /** What goes into each `si`. */
  strings?: string[];
  /** The namespace prefix of every element of the workbook's own parts. */
  prefix?: string;
}

/** Rows and cells without addresses, with the text inline. */
export function rowsXml(rows: (string | number)[][]): string {
  const cell = (value: string | number): string =>
    typeof value === 'number'
      ? `<c><v>${value}</v></c>`
      : `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  return rows.map((row) => `<row>${row.map(cell).join('')}</row>`).join('');
}

export function makeWorkbook(
  sheets: SheetXml[],
  { properties = '', strings = [], prefix }: BookXml = {},
): Uint8Array {
  const part = (root: string, content: string): string => {
    const xml = `<${root} xmlns${prefix ? `:${prefix}` : ''}="${MAIN}" xmlns:r="${RELATION}">${content}</${root}>`;
    return prefix ? xml.replace(/<\/?/g, `$&${prefix}:`) : xml;
  };
  const relations = (targets: string[][]): string =>
    `<Relationships>${targets.map(([type, target], at) => `<Relationship Id="rId${at}" Type="${RELATION}/${type}" Target="${target}"/>`).join('')}</Relationships>`;
  const tabs = sheets.map(({ rows, name, state = 'visible' }, at) => {
    const type = rows === undefined ? 'chartsheet' : 'worksheet';
    return {
      type,
      path: `${type}s/sheet${at + 1}.xml`,
      entry: `<sheet name="${name ?? `S${at + 1}`}" sheetId="${at + 1}" state="${state}" r:id="rId${at}"/>`,
      xml: part(type, rows === undefined ? '' : `<sheetData>${rows}</sheetData>`),
    };
  });
  const formats = Object.values(FORMATS).map((id) => `<xf numFmtId="${id}"/>`);
  const files: Record<string, string> = {
    '[Content_Types].xml': '<Types/>',
    '_rels/.rels': relations([['officeDocument', 'xl/workbook.xml']]),
    'xl/workbook.xml': part(
      'workbook',
      `<workbookPr ${properties}/><sheets>${tabs.map(({ entry }) => entry).join('')}</sheets>`,
    ),
    'xl/_rels/workbook.xml.rels': relations([
      ...tabs.map(({ type, path }) => [type, path]),
      ['styles', 'styles.xml'],
      ['sharedStrings', 'sharedStrings.xml'],
    ]),
    'xl/styles.xml': part(
      'styleSheet',
      `<numFmts><numFmt numFmtId="164" formatCode="m\\-d"/></numFmts><cellXfs>${formats.join('')}</cellXfs>`,
    ),
    'xl/sharedStrings.xml': part('sst', strings.map((text) => `<si>${text}</si>`).join('')),
    ...Object.fromEntries(tabs.map(({ path, xml }) => [`xl/${path}`, xml])),
  };
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([path, xml]) => [path, strToU8(xml)])),
  );
}
