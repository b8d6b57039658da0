import { LIMITS } from '../../../core/limits.ts';
import type { Outcome, Setup } from '../../../core/match.ts';
import { nameKey } from '../../../core/names.ts';
import type { Seconds } from '../../../core/record.ts';
import { isDistinct } from '../../../core/schemas.ts';
import { dayAt, makeMoment, momentOf, parseTime, type SheetDate } from '../dates.ts';
import {
  FIXTURE,
  parseIds,
  scoreField,
  seatField,
  setsField,
  sideField,
  upTo,
  wordKey,
} from '../fields.ts';
import type { SheetGame } from '../game-sheet.ts';
import { parseCount } from '../numbers.ts';
import { YES_NO } from '../words.ts';
import { assume, gameFor, type ImportJob } from './job.ts';
import type { ColumnMapping } from './mapping.ts';
import { readOutcome, type WrittenSide } from './match-outcome.ts';
import type { PlannedRow } from './row.ts';
import { writtenTeam } from './teams.ts';

/** A row of results, before anybody in it has been looked up. */
export interface WrittenMatch {
  game: SheetGame;
  event: string;
  sides: WrittenSide[];
  outcome: Outcome;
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

/** The fields of one side that the file has columns for. */
export interface SideFields {
  number: number;
  seats: string[];
}

export function sideFieldsIn(columns: ColumnMapping): SideFields[] {
  return upTo(LIMITS.maxSides).flatMap((number) => {
    const all = upTo(LIMITS.playersPerSide).map((seat) => seatField(number, seat));
    const seats = all.filter((seat) => columns.includes(seat));
    const others = [sideField(number), scoreField(number), setsField(number)];
    return seats.length > 0 || others.some((id) => columns.includes(id)) ? { number, seats } : [];
  });
}

const FROM_ONE = { min: 1, max: 1_000_000 };

/** "3", "3,0", "Round 3", "R3" or "第3回戦". */
function parseOrdinal(text: string): number | null {
  const digits = /^[\p{L}# ]*(\d+)[\p{L}.]*$/u.exec(text.normalize('NFKC'))?.[1];
  return parseCount(digits ?? text, FROM_ONE);
}

function readTable({ options }: ImportJob, row: PlannedRow): number | string {
  const names = options.layout.own?.tableNames;
  if (!names) return parseOrdinal(row.text('Table')) ?? nameKey(row.text('Table'));
  const parse = (text: string): number | null =>
    parseOrdinal(text) ??
    (names.findIndex((name) => [wordKey(text), `${wordKey(text)}s`].includes(wordKey(name))) + 1 ||
      null);
  return row.read('Table', parse, String, 'badTable', ...names) ?? '';
}

function readWhen(job: ImportJob, row: PlannedRow): Pick<WrittenMatch, 'date' | 'playedAt'> {
  const { now, zoneAt } = job;
  const date = row.date('Date', job.order);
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

function readSides(
  row: PlannedRow,
  fields: readonly SideFields[],
  { shape }: SheetGame,
): WrittenSide[] {
  const all = fields.map(({ number, seats }) => ({
    ...writtenTeam(row, sideField(number), seats),
    number,
  }));
  const isBye = (name: string): boolean => row.isBye(name);
  const named = all.filter(({ players }) => players.length > 0 && !players.some(isBye));
  const hasBye = all.some(({ players }) => players.some(isBye));
  // A round's byes are also listed as a table called Bye, or as a row that says only that.
  if (named.length < 2 && (hasBye || row.source.cells.some((cell) => isBye(cell.trim())))) {
    row.skipped = 'bye';
  }
  const sides = all.filter(({ number, players }) =>
    players.length > 0
      ? !players.every(isBye)
      : number <= shape.sides.min || row.text(scoreField(number)) !== '',
  );
  for (const { number, field, players } of sides) {
    const { min, max } = shape.players;
    const empty = fields
      .find((side) => side.number === number)
      ?.seats.find((seat) => !row.text(seat));
    if (players.length === 0 || (players.length < min && empty))
      row.fail(empty ?? field, 'missing');
    else if (players.length < min || players.length > max || players.some(isBye))
      row.fail(field, 'sideSize', min, max);
  }
  const { min, max } = shape.sides;
  if (sides.length < min || sides.length > max) row.fail(null, 'sideCount', min, max);
  return sides;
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

export function readMatch(
  job: ImportJob,
  row: PlannedRow,
  fields: readonly SideFields[],
): WrittenMatch | undefined {
  const game = gameFor(job, row);
  // The rest cannot be judged without knowing the game.
  if (!row.isSound) return undefined;
  const sides = readSides(row, fields, game);
  if (row.skipped) return undefined;
  const round = parseOrdinal(row.text('Round')) ?? nameKey(row.text('Round'));
  if (typeof round === 'number') row.show('Round', round);
  const rated = row.word('Rated', YES_NO);
  const match = {
    game,
    event: row.text('Event').normalize('NFKC'),
    sides,
    round,
    table: readTable(job, row),
    ...readWhen(job, row),
    rated: rated && rated === 'yes',
    isVoid: row.word('Void', YES_NO) === 'yes',
    forfeiting: readForfeit(row, sides),
    fixture: row.read(FIXTURE, parseFixture, () => row.text(FIXTURE), 'badId'),
    outcome: readOutcome(row, sides, game.shape, job.options.layout.own?.sideNames),
  };
  return row.isSound ? match : undefined;
}
