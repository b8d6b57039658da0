import { LIMITS } from '../../../core/limits.ts';
import type { Setup } from '../../../core/match.ts';
import { nameKey } from '../../../core/names.ts';
import type { Seconds } from '../../../core/record.ts';
import { isDistinct } from '../../../core/schemas.ts';
import { dayAt, makeMoment, momentOf, parseTime, type SheetDate } from '../dates.ts';
import { FIXTURE, LONERS, parseIds, wordKey } from '../fields.ts';
import type { SheetGame } from '../game-sheet.ts';
import { parseCount } from '../numbers.ts';
import { YES_NO } from '../words.ts';
import { assume, gameFor, type ImportJob } from './job.ts';
import { readOutcome, type WrittenOutcome } from './match-outcome.ts';
import { checkSides, type SideReader } from './read-sides.ts';
import type { PlannedRow } from './row.ts';
import type { WrittenSide } from './written-side.ts';

/** A row of results, before anybody in it has been looked up. */
export interface WrittenMatch extends WrittenOutcome {
  game: SheetGame;
  event: string;
  sides: WrittenSide[];
  forfeiting: number[];
  date: SheetDate | undefined;
  playedAt: Seconds;
  rated: boolean | undefined;
  isVoid: boolean;
  /** A number, or the words of a round such as "Final". */
  round: number | string;
  table: number | string;
  fixture: Setup['fixture'];
}

const FROM_ONE = { min: 1, max: 1_000_000 };

/** "3", "3,0", "Round 3", "R3" or "第3回戦". */
function parseOrdinal(text: string): number | null {
  if (text === '') return null;
  const digits = /^[\p{L}# ]*(\d+)[\p{L}.]*$/u.exec(text.normalize('NFKC'))?.[1];
  return parseCount(digits ?? text, FROM_ONE);
}

function readTable({ options }: ImportJob, row: PlannedRow): number | string {
  const names = options.layout.own?.tableNames;
  if (!names) {
    const table = parseOrdinal(row.text('Table')) ?? nameKey(row.text('Table'));
    return row.text('Group') ? `${nameKey(row.text('Group'))} ${table}`.trim() : table;
  }
  const parse = (text: string): number | null =>
    parseOrdinal(text) ??
    (names.findIndex((name) => [wordKey(text), `${wordKey(text)}s`].includes(wordKey(name))) + 1 ||
      null);
  return row.read('Table', parse, String, 'badTable', ...names) ?? '';
}

function readWhen(job: ImportJob, row: PlannedRow): Pick<WrittenMatch, 'date' | 'playedAt'> {
  const { now, zoneAt } = job;
  const date = row.date('Date', job.dateIn);
  const time = row.read('Time', parseTime, () => '', 'badTime') ?? date?.time ?? null;
  const day = date?.day ?? assume(job, 'day');
  const today = dayAt(now, zoneAt);
  // It may be tomorrow already where the file was written.
  if (day > today + 1) row.fail('Date', 'future');
  const moment = Math.max(0, momentOf({ day, time }, zoneAt));
  // Noon would put this morning's results after a game that is played before lunch.
  const playedAt = !time && day === today ? Math.min(moment, now) : moment;
  if (time) {
    const [localDate, localTime] = makeMoment(playedAt, zoneAt);
    row.show('Date', row.text('Time') ? localDate : `${localDate} ${localTime}`);
    if (row.text('Time')) row.show('Time', localTime);
  }
  return { date: date && { day, time }, playedAt };
}

/** The rounds of a log that spans several weeks begin again with each. */
function readRound(row: PlannedRow): number | string {
  const [week, round] = ['Week', 'Round'].map((field) => {
    const number = parseOrdinal(row.text(field));
    if (number !== null) row.show(field, number);
    return number ?? nameKey(row.text(field));
  });
  return week && round ? `${week}.${round}` : round || week || '';
}

function readForfeit(row: PlannedRow, sides: readonly WrittenSide[]): number[] {
  const parse = (text: string): number[] | null => {
    const found = (text.match(/\d+/g) ?? []).map((word) =>
      sides.findIndex(({ number }) => number === +word),
    );
    return found.length > 0 && !found.includes(-1) && isDistinct(found) ? found : null;
  };
  return row.read('Forfeit', parse, () => row.text('Forfeit'), 'badNumber', 1, sides.length) ?? [];
}

/** `#TOURNAMENT FIXTURE`. */
function parseFixture(text: string): Setup['fixture'] {
  const [tournament] = parseIds(text.split(' ')[0] ?? '') ?? [];
  const id = /^\S+ (\S+)$/.exec(text)?.[1];
  return tournament && id ? { tournament, id } : undefined;
}

/** For each side's players, as in `0 1 | 2 0`. Passed over once the players no longer line up. */
function readLoners(row: PlannedRow, sides: readonly WrittenSide[]): number[][] | undefined {
  const bounds = { min: 0, max: LIMITS.entries };
  const parse = (text: string): number[][] | null => {
    const counts = text.split('|').map((side) =>
      side
        .trim()
        .split(/\s+/)
        .map((count) => parseCount(count, bounds) ?? -1),
    );
    return counts.flat().includes(-1) ? null : counts;
  };
  const loners = row.read(LONERS, parse, () => row.text(LONERS), 'badNumber', 0, bounds.max);
  const fits =
    `${loners?.map(({ length }) => length)}` === `${sides.map(({ players }) => players.length)}`;
  return fits ? loners : undefined;
}

export function readMatch(
  job: ImportJob,
  row: PlannedRow,
  readSides: SideReader,
): WrittenMatch | undefined {
  const game = gameFor(job, row);
  // The rest cannot be judged without knowing the game.
  if (!row.isSound) return undefined;
  const sides = checkSides(row, readSides(row), game);
  if (row.skipped || sides.length > LIMITS.maxSides) return undefined;
  const rated = row.word('Rated', YES_NO);
  const match = {
    game,
    event: row.text('Event').normalize('NFKC'),
    sides,
    round: readRound(row),
    table: readTable(job, row),
    ...readWhen(job, row),
    rated: rated && rated === 'yes',
    isVoid: row.word('Void', YES_NO) === 'yes',
    forfeiting: readForfeit(row, sides),
    fixture: row.read(FIXTURE, parseFixture, () => row.text(FIXTURE), 'badId'),
  };
  const result = readOutcome(job, row, sides, game.shape);
  const loners = readLoners(row, sides);
  if (!result) row.skipped = 'unplayed';
  if (!result || !row.isSound) return undefined;
  row.result = { names: sides.map(({ players }) => players), outcome: result.outcome };
  return { ...match, ...result, outcome: { ...result.outcome, ...(loners && { loners }) } };
}
