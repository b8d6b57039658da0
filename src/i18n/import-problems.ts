import { LIMITS } from '../domain/core/limits.ts';
import type { ProblemCode, SkipReason } from '../domain/formats/sheets/import/problems.ts';
import { MOST_COLUMNS } from '../domain/formats/sheets/import/table.ts';
import type { WriteProblem } from '../store/sheets/imports.ts';
import type { FileProblem } from '../store/sheets/sheet-files.ts';
import { dictionary } from './dictionary.ts';
import { formatNumber } from './format.ts';

type Details = readonly (string | number)[];

const MB = 1024 * 1024;
const SAVE_AS = 'Save it as .xlsx or as CSV UTF-8.';

const range = ([min, max]: Details): string => (min === max ? `${min}` : `${min} to ${max}`);

export const problemText = dictionary('problemText', {
  nothingChanged: 'Nothing was changed.',
  files: {
    empty: 'That file is empty.',
    noRows: 'That file has one row only. It needs a header, and rows under it.',
    tooLarge: `That file is over the limit of ${LIMITS.sheetBytes / MB} MB.`,
    unpacksTooLarge: `That workbook is over the limit of ${LIMITS.workbookBytes / MB} MB once unpacked.`,
    tooManyRows: `That file is over the limit of ${formatNumber(LIMITS.sheetRows)} rows.`,
    tooManyColumns: `That file is over the limit of ${MOST_COLUMNS} columns.`,
    tooManyCells: `That workbook spans more than ${formatNumber(LIMITS.workbookCells)} cells. Delete any stray cell far below or beside its tables, or save the sheet as CSV.`,
    unreadable: 'That file could not be opened. If it has changed, choose it again.',
    badWorkbook: `That file is a zip archive or a damaged workbook. ${SAVE_AS}`,
    readerMissing:
      'The part of Fifty that reads workbooks could not be loaded, as happens after an update. Reload, and choose the file again.',
    oldExcel: `That is an old .xls workbook, or one with a password. ${SAVE_AS}`,
    openDocument: `That is an OpenDocument file. ${SAVE_AS}`,
    archive: 'That is a compressed archive. Unpack it first.',
    pdf: 'That is a PDF. Choose the spreadsheet that it was made from.',
    backup: 'That is a Fifty backup. Restore it in Settings.',
    markup: `That is a web page, XML or JSON, and no table. ${SAVE_AS}`,
    utf32: `That file is in UTF-32. ${SAVE_AS}`,
    binary: 'That file is neither text nor an Excel workbook.',
  } satisfies Record<FileProblem, string>,
  writes: {
    cancelled: 'Cancelled.',
    overtaken: 'Some of these matches are stored already. Check the preview again.',
    notSaved: 'Storage is full or not working.',
    deviceIsNewer: 'This device holds data from a newer version of Fifty. Update Fifty first.',
  } satisfies Record<WriteProblem, string>,
  where: (line: number, column: string | null, header = ''): string =>
    `Line ${line}${column ? `, column ${column}` : ''}${header && ` (${header})`}:`,
  rows: {
    openQuote: 'A quotation mark is opened and never closed.',
    hugeCell: `A cell can have at most ${formatNumber(LIMITS.cellLength)} characters.`,
    extraCells: 'There are more cells than headers. Is a separator inside a value?',
    cutOff: 'The file ends in the middle of this row.',
    cellError: ([text]) =>
      `“${text}” is a spreadsheet’s error. Mend the formula, or type the value.`,
    missing: 'A value is missing.',
    badNumber: (bounds) => `This has to be a whole number from ${range(bounds)}.`,
    badWord: (words) => `This has to be one of: ${words.join(', ')}.`,
    badDate: 'This is no date. Write it as 2026-06-14.',
    badTime: 'This is no time of day. Write it as 18:30.',
    future: 'This date is in the future.',
    badId: 'This is not as Fifty wrote it. Leave it blank for a new row.',
    idRepeated: 'An earlier row has this ID. Leave it blank for a new match.',
    badLog: 'The log is damaged or does not fit the row. Clear it to start from the columns.',
    newerLog: 'This tournament needs a newer version of Fifty.',
    tooLong: `A name can have at most ${LIMITS.nameLength} characters.`,
    garbled: ([text]) => `“${text}” has a broken letter. Try another encoding, or retype it.`,
    comma: ([text]) => `Is “${text}” one name? Put & between partners and ; between entrants.`,
    unknownPlayer: ([name]) => `There is no player called “${name}”.`,
    namesakes: ([name]) => `Several players are called “${name}”. Say which one under Names.`,
    samePerson: ([name]) => `${name} is in this row twice.`,
    sameTeamName: 'Two teams have the same name.',
    sideCount: (bounds) => `This match needs ${range(bounds)} sides.`,
    sideSize: (bounds) => `The number of players on a side has to be ${range(bounds)}.`,
    badSets: 'Every side needs a score for each set, as in 50 | 32.',
    setTotal: ([total]) => `The sets add up to ${total}.`,
    badTable: (names) => `A table is a number from 1, or one of: ${names.join(', ')}.`,
    badWinner: (words) => `The winner has to be blank or one of: ${words.join(', ')}.`,
    wrongWinner: ([winner]) => `This contradicts the points, which give ${winner}.`,
    surplus: `A match can have ${LIMITS.maxSides} sides, and a side ${LIMITS.playersPerSide} players. This one is past that.`,
    otherGame: 'The tournament is for another game.',
    played:
      'This match was scored move by move. A row cannot change its game, or how many sides and players it had.',
    alreadyPlayed: ([round]) => `One of these has another match in round ${round}.`,
    noFixture: 'The tournament has no open match between these sides.',
    otherDraw: 'These matches do not follow the bracket. Enter and seed its entrants first.',
    level: 'A knockout match needs a winner.',
  } satisfies Record<
    Exclude<ProblemCode, 'refused' | 'doubted'>,
    string | ((details: Details) => string)
  >,
  skips: {
    known: 'Already here',
    differs: 'Corrected since',
    deleted: 'Deleted here',
    repeated: 'Repeated',
    bye: 'Bye',
    unplayed: 'Unplayed',
    header: 'Header',
    total: 'Total',
    otherEvent: 'Other event',
  } satisfies Record<SkipReason, string>,
});
