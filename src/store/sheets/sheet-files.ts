import { union } from 'es-toolkit';
import { LIMITS } from '../../domain/core/limits.ts';
import { ok, refuse } from '../../domain/core/result.ts';
import {
  ENCODINGS,
  type Encoding,
  type EncodingChoice,
  encodingChoices,
} from '../../domain/formats/sheets/encoding.ts';
import { fileType } from '../../domain/formats/sheets/file-type.ts';
import {
  bestWorksheet,
  type OpenQuote,
  type ParsedSheet,
  parseSheet,
  type SheetProblem,
  sheetFromRows,
} from '../../domain/formats/sheets/import/parsed-sheet.ts';
import type { SheetLayout } from '../../domain/formats/sheets/sheet-layout.ts';
import { preferredWorksheets, type Worksheet } from '../../domain/formats/sheets/workbook.ts';
import { language } from '../../i18n/language.ts';
import { hasLostBytes, readText } from '../../platform/read-text.ts';
import type { ProgressWatcher } from '../../platform/slices.ts';
import { readWorkbook, type WorkbookProblem } from '../../platform/workbook.ts';

/** A file or pasted text, and how the user wants it read. What is absent is detected. */
export interface SheetSource {
  content: File | string;
  encoding?: Encoding;
  worksheet?: string;
  hasHeader?: boolean;
}

/** The sheets of a workbook that the user can choose from. */
export interface WorksheetChoice {
  /** The hidden ones come last. */
  offered: Pick<Worksheet, 'name' | 'hidden'>[];
  /** None, where no visible one can be read and the user has yet to choose. */
  chosen?: string;
}

export interface OpenedSheet {
  table: ParsedSheet;
  /** Only for a file that is not UTF-8. */
  encodingQuestion?: { choices: EncodingChoice[]; chosen: Encoding };
  worksheets?: WorksheetChoice;
}

export type FileProblem = SheetProblem | 'tooLarge' | 'unreadable' | WorkbookProblem;

/** With `worksheets`, it is one sheet that is refused, and another can be chosen. */
export type FileRefusal = ({ ok: false; code: FileProblem } | OpenQuote) & {
  worksheets?: WorksheetChoice;
};

type Opened = { ok: true; value: OpenedSheet } | FileRefusal;

/** No guess is safe, so a file that is not UTF-8 is read as the language suggests, and asked about. */
async function readSheetText(
  file: File,
  picked?: Encoding,
): Promise<{ text: string } & Pick<OpenedSheet, 'encodingQuestion'>> {
  const text = await readText(file, 'utf-8');
  if (!hasLostBytes(text, file)) return { text };
  const usual: Encoding = language() === 'ja' ? 'shift_jis' : 'windows-1252';
  const read = async (encoding: Encoding): Promise<{ encoding: Encoding; text: string }> => ({
    encoding,
    text: await readText(file, encoding),
  });
  const choices = encodingChoices(await Promise.all(union([usual], ENCODINGS).map(read)));
  // After a byte order mark they all read alike.
  if (choices.length === 1) return { text };
  const chosen = picked ?? usual;
  return { text: await readText(file, chosen), encodingQuestion: { choices, chosen } };
}

async function openWorkbook(
  bytes: Uint8Array,
  source: SheetSource,
  layouts: readonly SheetLayout[],
  { signal }: ProgressWatcher,
): Promise<Opened> {
  const read = await readWorkbook(bytes, signal);
  if (!read.ok) return read;
  const sheets = read.value;
  const picked = sheets.find(({ name }) => name === source.worksheet);
  const sheet = picked ?? bestWorksheet(preferredWorksheets(sheets), layouts);
  const table = sheetFromRows(sheet?.rows ?? [], layouts, source.hasHeader);
  const offered = sheets.map(({ name, hidden }) => ({ name, hidden }));
  const worksheets = { offered, chosen: (table.ok ? sheet : picked)?.name };
  if (table.ok) return ok({ table: table.value, worksheets });
  if (sheets.every((one) => one === sheet && !one.hidden)) return table;
  // A title or a note is no fault, but a sheet that is past a limit has to say so.
  const isBlank = table.code === 'empty' || table.code === 'noRows';
  return { ...table, worksheets: isBlank ? worksheets : { offered, chosen: sheet?.name } };
}

export async function openSheet(
  source: SheetSource,
  layouts: readonly SheetLayout[],
  watch: ProgressWatcher,
): Promise<Opened> {
  const { content } = source;
  const parse = (text: string, found?: Partial<OpenedSheet>): Opened => {
    const table = parseSheet(text, layouts, source.hasHeader);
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
  return readSheetText(content, source.encoding).then(
    ({ text, ...found }) => parse(text, found),
    () => refuse('unreadable'),
  );
}
