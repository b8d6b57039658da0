import { unzipSync } from 'fflate';
import { readXlsx, streamXlsxRows } from 'hucre/xlsx';
import { LIMITS } from '../domain/core/limits.ts';
import { ok, type Result, refuse } from '../domain/core/result.ts';
import {
  offeredWorksheets,
  type StoredRow,
  type Worksheet,
  worksheetRows,
} from '../domain/formats/sheets/workbook.ts';

export type ContentProblem = 'badWorkbook' | 'unpacksTooLarge' | 'tooManyCells';

type Tab = Omit<Worksheet, 'rows'>;

/** No deflated data unpacks to more times its size. */
const HIGHEST_RATIO = 1_032;

/** hucre unpacks no more than the zip's directory declares, unless that is 0. */
function unpackedSize(bytes: Uint8Array): number {
  let total = 0;
  unzipSync(bytes, {
    filter({ size, originalSize }): boolean {
      total += originalSize || size * HIGHEST_RATIO;
      return false;
    },
  });
  return total;
}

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

async function readAll(bytes: Uint8Array): Promise<Result<Worksheet[], ContentProblem>> {
  if (unpackedSize(bytes) > LIMITS.workbookBytes) return refuse('unpacksTooLarge');
  const sheets: Worksheet[] = [];
  let room: number = LIMITS.workbookCells;
  for (const [position, tab] of (await tabsOf(bytes)).entries()) {
    const read = await worksheetRows(storedRows(bytes, position), room);
    if (!read) return refuse('tooManyCells');
    room -= read.span;
    sheets.push({ ...tab, rows: read.rows });
  }
  return ok(offeredWorksheets(sheets));
}

export function readWorksheets(bytes: Uint8Array): Promise<Result<Worksheet[], ContentProblem>> {
  return readAll(bytes).catch(() => refuse('badWorkbook'));
}
