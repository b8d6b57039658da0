import type { Member } from '../../../club/club.ts';
import type { Bounds } from '../../../club/limits.ts';
import type { MatchSummary } from '../../../club/summary.ts';
import type { Outcome } from '../../../core/match.ts';
import { checkName } from '../../../core/names.ts';
import type { Seconds } from '../../../core/record.ts';
import { ok, type Result, refuse } from '../../../core/result.ts';
import type { Occasion } from '../../../records/import-log.ts';
import { type CsvRow, fromText } from '../csv.ts';
import { makeDate, type SheetDate } from '../dates.ts';
import { isGarbled } from '../encoding.ts';
import { ID, parseIds } from '../fields.ts';
import { parseCount } from '../numbers.ts';
import { isByeWord, type Synonyms } from '../words.ts';
import type { RowProblem, RowProblemCode, SkipReason } from './problems.ts';
import type { ImportAnswers, ImportQuestion, QuestionTopic } from './questions.ts';

/** A formula that failed, as Excel shows it in English, French, Finnish and German. */
const CELL_ERROR =
  /^#(N\/A|NV|(DIV|JAKO)\/0!|(REF|VALUE|NUM|NULL|SPILL|CALC|VALEUR|NOMBRE|PUUTTUU|ARVO|VIITTAUS|LUKU|BEZUG|WERT|ZAHL)!|(NAME|NOM|NIMI)\?|#+)$/;

export function readName(text: string): Result<string, RowProblemCode> {
  if (CELL_ERROR.test(text)) return refuse('cellError');
  if (isGarbled(text)) return refuse('garbled');
  const name = checkName(text, []);
  return name.ok ? ok(name.value) : refuse(name.code === 'tooLong' ? name.code : 'missing');
}

/** A row beside the stored match that it stands for or resembles. */
export interface RowComparison {
  match: MatchSummary;
  /** The event, round and table that the match had in an earlier file, and has in this row. */
  was: Occasion | undefined;
  occasion: Occasion;
  said: {
    names: Pick<Member, 'name' | 'namesake'>[][];
    outcome: Outcome;
    playedAt: Seconds;
    rated: boolean | undefined;
    forfeited: boolean;
    isVoid: boolean;
  };
}

export type RowStatus = 'add' | 'update' | 'skip' | 'fail';

const NO_ROWS: readonly PlannedRow[] = [];

/**
 * One row of the file and what is made of it. Each reader gives undefined for a blank cell and for
 * a bad one, and notes the reading or the problem for the preview.
 */
export class PlannedRow {
  /** By column. */
  readonly readings: string[] = [];
  readonly problems: RowProblem[] = [];
  readonly questions: ImportQuestion[] = [];
  skipped: SkipReason | null = null;
  updates = false;
  compared?: RowComparison;
  /** The match that it was read as, for the preview. */
  result?: { names: string[][]; outcome: Outcome };
  /** Where a match has several rows, the first holds the others and stands for them all. */
  parts: readonly PlannedRow[] = NO_ROWS;
  lead?: PlannedRow;
  /** What is read in place of a cell, such as the value above a blank one. */
  private reworded?: Map<string, string>;

  constructor(
    readonly source: CsvRow,
    private readonly columnOf: ReadonlyMap<string, number>,
    private readonly answers?: ImportAnswers,
  ) {}

  get verdict(): RowStatus {
    if (this.lead) return this.lead.verdict;
    if (this.skipped) return 'skip';
    if (!this.isSound) return 'fail';
    return this.updates ? 'update' : 'add';
  }

  get isSound(): boolean {
    const isClean = ({ problems }: PlannedRow): boolean => problems.length === 0;
    return !this.skipped && isClean(this) && this.parts.every(isClean);
  }

  adopt(parts: readonly PlannedRow[]): void {
    this.parts = parts;
    for (const part of parts) part.lead = this;
  }

  inherit(above: PlannedRow, fields: readonly string[]): void {
    for (const field of fields) {
      if (!this.text(field) && above.text(field)) this.reword(field, above.text(field));
    }
  }

  reword(field: string, text: string): void {
    this.reworded = (this.reworded ?? new Map()).set(field, text);
    this.show(field, text);
  }

  /** In an export even "Bye" and "Total" are names. */
  get isExported(): boolean {
    return this.text(ID) !== '';
  }

  isBye(name: string): boolean {
    return isByeWord(name) && !this.isExported;
  }

  text(field: string): string {
    const column = this.columnOf.get(field);
    if (column === undefined) return '';
    return this.reworded?.get(field) ?? fromText(this.source.cells[column]?.trim() ?? '');
  }

  /** The first of these fields that the file has a column for. */
  fieldAmong(...fields: string[]): string | null {
    return fields.find((field) => this.columnOf.has(field)) ?? null;
  }

  column(field: string | null): number | null {
    return this.columnOf.get(field ?? '') ?? null;
  }

  show(field: string, reading: string | number): void {
    const column = this.columnOf.get(field);
    if (column !== undefined) this.readings[column] = `${reading}`;
  }

  fail(field: string | null, code: RowProblemCode, ...details: (string | number)[]): undefined {
    const column = this.column(field);
    // One problem a cell: the rest follow from the first.
    if (this.problems.every((problem) => problem.column !== column)) {
      this.problems.push({ code, column, details });
    }
    return undefined;
  }

  /** Puts a question in the preview, and gives its answer. */
  ask(
    topic: QuestionTopic,
    likeliest: boolean,
    about?: Pick<ImportQuestion, 'problem' | 'name'>,
  ): boolean {
    const key = `${topic} ${this.source.line}`;
    const yes = this.answers?.get(key) ?? likeliest;
    this.questions.push({ topic, key, yes, ...about });
    return yes;
  }

  failUnlessConfirmed(topic: QuestionTopic, problem: RowProblem): void {
    if (!this.ask(topic, false, { problem })) this.problems.push(problem);
  }

  /** Fails each column in use that holds a failed formula, whatever would be made of its text. */
  failCellErrors(): void {
    for (const field of this.columnOf.keys()) {
      const text = this.text(field);
      if (CELL_ERROR.test(text)) this.fail(field, 'cellError', text);
    }
  }

  read<Value>(
    field: string,
    parse: (text: string) => Value | null | undefined,
    write: (value: Value) => string | number,
    ...problem: [RowProblemCode, ...(string | number)[]]
  ): Value | undefined {
    const text = this.text(field);
    if (text === '') return undefined;
    const value = parse(text) ?? this.fail(field, ...problem);
    if (value !== undefined) this.show(field, write(value));
    return value;
  }

  count(field: string, bounds: Bounds, parse = parseCount): number | undefined {
    const { min, max } = bounds;
    return this.read(field, (text) => parse(text, bounds), String, 'badNumber', min, max);
  }

  word<Meaning extends string>(field: string, words: Synonyms<Meaning>): Meaning | undefined {
    return this.read(field, words.read, words.write, 'badWord', ...words.all);
  }

  date(field: string, parse: (text: string) => SheetDate | null): SheetDate | undefined {
    const write = ({ day }: SheetDate): string => makeDate(day);
    return this.read(field, parse, write, 'badDate');
  }

  ids(field: string): string[] {
    return this.read(field, parseIds, () => this.text(field), 'badId') ?? [];
  }

  /** The name of a team or of a tournament. */
  name(field: string, text = this.text(field)): string | undefined {
    const name = readName(text);
    return name.ok ? name.value : this.fail(field, name.code, text);
  }
}
