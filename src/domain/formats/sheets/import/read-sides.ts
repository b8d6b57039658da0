// Who played, in each shape of file.
import { chunk, unzip } from 'es-toolkit';
import { LIMITS } from '../../../core/limits.ts';
import { fromText } from '../csv.ts';
import { memberField, scoreField, seatField, setsField, sideField, upTo } from '../fields.ts';
import type { SheetGame } from '../game-sheet.ts';
import { isPlaceholder, TIE } from '../words.ts';
import { groupSides } from './group-sides.ts';
import { assume, type ImportJob } from './job.ts';
import { isFilled, scoresInCell } from './read-scores.ts';
import type { PlannedRow } from './row.ts';
import { writtenTeam } from './teams.ts';
import type { WrittenSide } from './written-side.ts';

/** Every side that the file has room for, the blank ones too. */
export type SideReader = (row: PlannedRow) => WrittenSide[];

function sideAt(job: ImportJob, row: PlannedRow, number: number, seats: string[]): WrittenSide {
  return { ...writtenTeam(job, row, sideField(number), seats), number, row, seats };
}

/** Each side has columns of its own. */
function inColumns(job: ImportJob): SideReader {
  const { columns } = job.options;
  const sides = upTo(LIMITS.maxSides).flatMap((number) => {
    const all = upTo(LIMITS.playersPerSide).map((seat) => seatField(number, seat));
    const seats = all.filter((seat) => columns.includes(seat));
    const others = [sideField(number), scoreField(number), setsField(number)];
    return seats.length > 0 || others.some((id) => columns.includes(id)) ? { number, seats } : [];
  });
  return (row) => sides.map(({ number, seats }) => sideAt(job, row, number, seats));
}

/** One Winner beside Loser 1 and Loser 2 has beaten two sides, and no pair. */
function winnersAndLosers(job: ImportJob): SideReader {
  const read = inColumns(job);
  return (row) => {
    const sides = read(row);
    const [winner, loser, ...rest] = sides;
    for (const { field, players } of sides) {
      if (players.some((name) => TIE.read(name))) row.fail(field, 'noWinner');
    }
    if (!winner || !loser || winner.seats?.length || !loser.seats?.length) return sides;
    const losers = loser.fields.map((field) => ({
      ...writtenTeam(job, row, field, []),
      ...{ row, number: loser.number },
    }));
    return [winner, ...(losers.length > 0 ? losers : [loser]), ...rest];
  };
}

/** Deals players into teams, as the user says that they stand. */
function inTeams<Seat>(job: ImportJob, seats: readonly Seat[], teams: number): Seat[][] {
  return assume(job, 'pairing') === 'inOrder'
    ? chunk(seats, Math.ceil(seats.length / teams))
    : unzip(chunk(seats, teams)).map((team) => team.filter((seat) => seat !== undefined));
}

/** Player 1 to Player 4, or more, with fewer scores than players. */
function inSeats(job: ImportJob): SideReader {
  const has = (id: string): boolean => job.options.columns.includes(id);
  const seats = upTo(2 * LIMITS.playersPerSide)
    .map(memberField)
    .filter(has);
  const teams = Math.max(upTo(LIMITS.playersPerSide).map(scoreField).filter(has).length, 2);
  return (row) => {
    const filled = seats.filter((seat) => !isPlaceholder(row.text(seat)));
    // Two who play singles are opponents in whichever columns they stand.
    if (filled.length === 2) return filled.map((seat, side) => sideAt(job, row, side + 1, [seat]));
    // So are two pairs who have taken the first four of six.
    const areFirst = filled.length % teams === 0 && filled.every((seat, at) => seat === seats[at]);
    const lineups = inTeams(job, areFirst && filled.length > 0 ? filled : seats, teams);
    return lineups.map((own, side) => sideAt(job, row, side + 1, own));
  };
}

/** What stands between the sides of a list, the plainest first. */
const BETWEEN_SIDES = [
  /\s(?:vs?\.?|versus|against|gegen|contre|vastaan)\s|対/i,
  /[;|\n]/,
  /\s[-–—]\s/,
  /[,，、]/,
  /[/／]/,
  /[+＋]/,
];

/** A list of players in one cell, beside a list of their scores. */
function inList(job: ImportJob): SideReader {
  const field = 'Players';
  return (row) => {
    const text = row.text(field).replace(/^\[(.*)\]$/s, (_, list) => list.replace(/['"]/g, ''));
    const count = scoresInCell(job, row)?.sets[0]?.length;
    const sideOf = (players: string[], name: string | null, side: number): WrittenSide => ({
      ...{ row, name, players, field, number: side + 1 },
      fields: players.map(() => field),
    });
    const parts = BETWEEN_SIDES.map((mark) => text.split(mark).flatMap((part) => part.trim() || []))
      .filter(({ length }) => length > 1)
      .find(({ length }) => length === (count ?? length));
    const lineups = parts?.map((part) => job.pairs.lineup(part));
    if (lineups) return lineups.map(({ players, name }, side) => sideOf(players, name, side));

    const names = text
      .split(/[;|\n,，、]/)
      .flatMap((part) => job.pairs.lineup(part.trim()).players);
    const isTeamed = count && names.length > count && names.length % count === 0;
    return (isTeamed ? inTeams(job, names, count) : chunk(names, 1)).map((players, side) =>
      sideOf(players, null, side),
    );
  };
}

/** A column of scores for each player, under their name. Whoever has no score did not play. */
function underHeaders({ options, table, pairs }: ImportJob): SideReader {
  const columns = upTo(LIMITS.maxSides).flatMap((number) => {
    const field = scoreField(number);
    const header = table.header?.cells[options.columns.indexOf(field)];
    const lineup = pairs.lineup(fromText(header?.trim() ?? ''));
    return options.columns.includes(field) ? { ...lineup, number, field, fields: [] } : [];
  });
  return (row) =>
    columns
      .filter(({ field }) => isFilled(row, field))
      .map((side) => ({ ...side, row, isHeader: true }));
}

export function sideReader(job: ImportJob): SideReader {
  const { shape } = job.options.layout;
  if (shape === 'rows') return (row) => groupSides(row, job.pairs);
  if (shape === 'winners') return winnersAndLosers(job);
  if (shape === 'grid') return underHeaders(job);
  if (shape === 'seats') return inSeats(job);
  return shape === 'lists' ? inList(job) : inColumns(job);
}

/** The sides that played. Skips a bye, and fails a match that its game has no room for. */
export function checkSides(
  row: PlannedRow,
  all: readonly WrittenSide[],
  { shape }: SheetGame,
): WrittenSide[] {
  const isBye = (name: string): boolean => row.isBye(name);
  const named = all.filter(({ players }) => players.length > 0 && !players.some(isBye));
  const hasBye = all.some(({ players }) => players.some(isBye));
  // A round's byes are also listed as a table called Bye, or as a row that says only that.
  if (named.length < 2 && (hasBye || row.source.cells.some((cell) => isBye(cell.trim())))) {
    row.skipped = 'bye';
  }
  const sides = all.filter(({ number, players, row: own }) =>
    players.length > 0
      ? !players.every(isBye)
      : number <= shape.sides.min || !isPlaceholder(own.text(scoreField(number))),
  );
  for (const { field, players, seats, row: own } of sides) {
    const { min, max } = shape.players;
    const empty = seats?.find((seat) => isPlaceholder(own.text(seat)));
    if (players.length === 0 || (players.length < min && empty))
      own.fail(empty ?? field, 'missing');
    else if (players.length < min || players.length > max || players.some(isBye))
      own.fail(field, 'sideSize', min, max);
  }
  const { min, max } = shape.sides;
  if (sides.length < min || sides.length > max) row.fail(null, 'sideCount', min, max);
  return sides;
}
