import { LIMITS } from '../../domain/core/limits.ts';
import { ok, type Result, refuse } from '../../domain/core/result.ts';
import { type Decode, decodeText, type Encoding } from '../../domain/formats/sheets/encoding.ts';
import { fileType, unpackedSize } from '../../domain/formats/sheets/file-type.ts';
import {
  bestWorksheet,
  type ParsedSheet,
  parseSheet,
  type TableProblem,
  tableOf,
} from '../../domain/formats/sheets/import/parsed-sheet.ts';
import type { Layout } from '../../domain/formats/sheets/layouts.ts';
import { inSlices, type ProgressWatcher } from '../../platform/slices.ts';
import { readWorkbook, type WorkbookProblem } from '../../platform/workbook.ts';

/** A file or pasted text, and how the user wants it read. What is absent is detected. */
export interface Source {
  content: File | string;
  encoding?: Encoding;
  worksheet?: string;
  headless?: boolean;
}

export interface OpenedSheet {
  table: ParsedSheet;
  /** Absent for a workbook and for pasted text. */
  encoding?: Encoding;
  doubtful?: boolean;
  worksheet?: string;
  worksheets?: string[];
}

export type FileProblem =
  TableProblem | 'tooLarge' | 'unpacksTooLarge' | 'unreadable' | WorkbookProblem;

type Opened = Result<OpenedSheet, FileProblem>;

const decode: Decode = (bytes, encoding) => new TextDecoder(encoding).decode(bytes);

async function openWorkbook(
  bytes: Uint8Array,
  source: Source,
  layouts: readonly Layout[],
  { signal }: ProgressWatcher,
): Promise<Opened> {
  if (unpackedSize(bytes) > LIMITS.workbookBytes) return refuse('unpacksTooLarge');
  const read = await readWorkbook(bytes, signal);
  if (!read.ok) return read;
  const sheets = read.value;
  const sheet =
    sheets.find(({ name }) => name === source.worksheet) ?? bestWorksheet(sheets, layouts);
  const table = tableOf(sheet?.rows ?? [], layouts, !source.headless);
  const worksheets = sheets.filter(({ rows }) => rows.length > 1).map(({ name }) => name);
  return table.ok ? ok({ table: table.value, worksheet: sheet?.name, worksheets }) : table;
}

export async function openSheet(
  source: Source,
  layouts: readonly Layout[],
  watch: ProgressWatcher,
): Promise<Opened> {
  const { content } = source;
  const parse = async (text: string, found?: Partial<OpenedSheet>): Promise<Opened> => {
    const table = await inSlices(parseSheet(text, layouts, !source.headless), watch);
    return table.ok ? ok({ ...found, table: table.value }) : table;
  };
  if (new Blob([content]).size > LIMITS.sheetBytes) return refuse('tooLarge');
  if (typeof content === 'string') return parse(content);

  // Reading fails for a folder, and for a file that has changed or that a cloud drive has not fetched.
  const buffer = await content.arrayBuffer().catch(() => null);
  if (!buffer) return refuse('unreadable');
  const bytes = new Uint8Array(buffer);
  const type = fileType(bytes);
  if (type === 'workbook') return openWorkbook(bytes, source, layouts, watch);
  if (type !== 'text') return refuse(type);
  const { text, ...found } = decodeText(bytes, decode, source.encoding);
  return parse(text, found);
}
