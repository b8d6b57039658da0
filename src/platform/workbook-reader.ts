import { mapValues } from 'es-toolkit';
import { strFromU8, unzipSync } from 'fflate';
import { readXlsx, streamXlsxRows } from 'hucre/xlsx';
import { LIMITS } from '../domain/core/limits.ts';
import { ok, type Result, refuse } from '../domain/core/result.ts';
import {
  offeredWorksheets,
  type StoredRow,
  type Worksheet,
  worksheetRows,
} from '../domain/formats/sheets/workbook.ts';
import { withoutFurigana } from './workbook-furigana.ts';
import { storedCells, unpackedSize } from './workbook-size.ts';

export type ContentProblem = 'badWorkbook' | 'unpacksTooLarge' | 'tooManyCells';

type Tab = Omit<Worksheet, 'rows'>;

async function tabsOf(bytes: Uint8Array): Promise<Tab[]> {
  const tabs: Tab[] = [];
  await readXlsx(bytes, {
    sheets({ name, hidden, veryHidden }): boolean {
      tabs.push({ name, hidden: Boolean(hidden || veryHidden) });
      return false;
    },
  });
  return tabs;
}

/** Row by row, since `readXlsx` fills the whole rectangle up to the last cell that has a style. */
async function* storedRows(bytes: Uint8Array, sheet: number): AsyncGenerator<StoredRow> {
  try {
    yield* streamXlsxRows(bytes, { sheet });
  } catch (error) {
    // This is how hucre reports a tab that holds only a chart.
    if (!`${error}`.includes('missing worksheet file')) throw error;
  }
}

function worksheetsXml(bytes: Uint8Array): Record<string, string> {
  const files = unzipSync(bytes, { filter: ({ name }) => /worksheets\/[^/]+\.xml$/.test(name) });
  return mapValues(files, (file) => strFromU8(file));
}

async function readAll(bytes: Uint8Array): Promise<Result<Worksheet[], ContentProblem>> {
  if (unpackedSize(bytes) > LIMITS.workbookBytes) return refuse('unpacksTooLarge');
  const xml = worksheetsXml(bytes);
  if (storedCells(xml) > LIMITS.workbookCells) return refuse('tooManyCells');
  const plain = withoutFurigana(bytes, xml);
  const sheets: Worksheet[] = [];
  let room: number = LIMITS.workbookCells;
  for (const [position, tab] of (await tabsOf(plain)).entries()) {
    const read = await worksheetRows(storedRows(plain, position), room);
    if (!read) return refuse('tooManyCells');
    room -= read.span;
    sheets.push({ ...tab, rows: read.rows });
  }
  return ok(offeredWorksheets(sheets));
}

export function readWorksheets(bytes: Uint8Array): Promise<Result<Worksheet[], ContentProblem>> {
  return readAll(bytes).catch(() => refuse('badWorkbook'));
}
