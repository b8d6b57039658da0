import { LIMITS } from '../../domain/core/limits.ts';
import type { Encoding } from '../../domain/formats/sheets/encoding.ts';
import { MOST_COLUMNS } from '../../domain/formats/sheets/import/parsed-sheet.ts';
import type { RowProblemCode, SkipReason } from '../../domain/formats/sheets/import/problems.ts';
import type { RowStatus } from '../../domain/formats/sheets/import/row.ts';
import type { ImportCounts, ImportKind } from '../../domain/records/import-log.ts';
import { formatList, formatNumber, plural } from '../format.ts';

const THINGS: Record<ImportKind, { one: string; other: string }> = {
  players: { one: '# player', other: '# players' },
  tournaments: { one: '# tournament', other: '# tournaments' },
  entrants: { one: '# entrant', other: '# entrants' },
  matches: { one: '# match', other: '# matches' },
};

const things = (kind: ImportKind, count: number): string => plural(count, THINGS[kind]);

const leftOut = ({ skipped, failed }: ImportCounts): string =>
  `${formatNumber(skipped)} skipped, ${formatNumber(failed)} failed`;

export const importText = {
  title: 'Import',
  choose: 'Choose a file',
  chooseAnother: 'Choose another file',
  drop: 'Bring in a spreadsheet',
  dropHelp:
    'Bring your results, players or tournaments from an Excel or CSV file. You see a preview before anything is saved.',
  oneAtATime: 'Only the first file was opened. Bring in the others after it.',
  paste: 'Paste cells',
  pasteLabel: 'Cells copied from a spreadsheet, with their header',
  pasteRead: 'Preview',
  pasted: 'Pasted cells',
  discard: 'Close the preview',
  templates: 'Templates',
  templatesHelp:
    'Starting afresh? Fill in one of these. A spreadsheet that you already keep needs no template.',
  kinds: {
    players: 'Players',
    tournaments: 'Tournaments',
    entrants: 'Entrants',
    matches: 'Matches',
  } satisfies Record<ImportKind, string>,
  ownKind: (game: string): string => `${game} results`,
  template: (kind: string): string => `${kind} template`,

  reading: 'How it is read',
  kind: 'Kind of file',
  unknownKind: 'Fifty is not sure how to read this file. Choose its layout below.',
  remembered: 'Read the way you chose for the last file with these columns.',
  shape: 'Layout',
  whichShape: 'Which picture is most like your file?',
  shapes: {
    matches: 'A score beside each name',
    scoreCell: 'Both scores in one cell',
    winners: 'Winner and loser',
    seats: 'Four players, two scores',
    lists: 'Lists of names and scores',
    rows: 'A row for each player',
    grid: 'A column for each player',
  },
  whichColumns: 'Which column is which?',
  slots: {
    side: (number: number): string => `Player or team ${number}`,
    player: (number: number): string => `Player ${number}`,
    score: (number: number): string => `Score ${number}`,
    bothScores: 'Both scores',
    winner: 'Winner',
    loser: 'Loser',
    winnerScore: 'Winner’s score',
    loserScore: 'Loser’s score',
    players: 'List of names',
    scores: 'List of scores',
    gameNumber: 'Match number',
    playerOrTeam: 'Player or team',
    ownScore: 'Score',
    partner: 'Partner',
    date: 'Date',
  },
  noColumn: 'None',
  confirmShape: 'Read it this way',
  unusedQuestion: (count: number): string =>
    plural(count, {
      one: 'This column looks important, but is not read. What is in it?',
      other: 'These columns look important, but are not read. What is in them?',
    }),
  leaveOut: (count: number): string =>
    plural(count, { one: 'Leave it out', other: 'Leave them out' }),
  pairs: 'Pairs',
  pairQuestion: (text: string): string => `How many people is “${text}”?`,
  people: (count: number): string => plural(count, { one: 'One person', other: '# people' }),
  checkPairs: 'check the pairs',
  pairingQuestion: 'Who plays with whom?',
  pairings: {
    inOrder: '1 and 2 against 3 and 4',
    alternating: '1 and 3 against 2 and 4',
  },
  winnersGet: (score: number): string =>
    `Only the loser has a score, so the winner gets the game’s target, ${score}.`,
  dropsScores: 'Where only the winner has a score, the match is imported without one.',
  noScores: (count: number): string =>
    plural(count, {
      one: '# match has no score. It counts in the ratings, but not in points.',
      other: '# matches have no score. They count in the ratings, but not in points.',
    }),
  fillsDates: 'A blank date is the one above',
  noHeader: 'No header',
  noVisibleSheet: 'No visible sheet has rows to import. Choose the sheet to read.',
  hiddenSheet: (name: string): string => `${name} (hidden)`,
  setsStart: (before: number, after: number): string =>
    `This also changes the club’s starting rating from ${before} to ${after}, as in the file.`,
  likeLine: (line: string): string => `Line ${line} may belong to the same match.`,
  withLine: (line: number): string => `With line ${line}`,
  draw: 'Draw',
  whichNames: 'The list has several columns. Choose the ones that hold the names.',
  chooseOne: 'Choose…',
  tournament: 'Into tournament',
  noTournament: 'None',
  needsTournament: 'Choose the tournament that these entrants go into.',
  makeTournament: 'New tournament',
  event: 'Only this event',
  allEvents: 'All events',
  game: 'Game',
  ratingsFor: 'Ratings are for',
  day: 'Date for rows that have none',
  dateQuestion: (text: string): string => `Which day is “${text}”?`,
  orders: { dmy: 'Day first', mdy: 'Month first', ymd: 'Year first' },
  createPlayers: 'Create new players',
  refusesPlayers: 'Rows with a name that is not in the club are left out.',
  columns: 'Columns',
  column: (letter: string, header: string): string => (header ? `${letter} · ${header}` : letter),
  allUsed: 'All in use',
  notUsed: 'Not used',
  unused: (headers: readonly string[]): string => `Not used: ${headers.join(', ')}`,
  missing: (headers: readonly string[]): string =>
    `No column was found for ${formatList(headers)}. Choose under Columns.`,
  file: 'File',
  encodingQuestion:
    'The letters in this file can be read in several ways. Which of these shows the names correctly?',
  encodings: {
    'utf-8': 'UTF-8',
    'windows-1252': 'Windows-1252 (Western)',
    shift_jis: 'Shift-JIS (Japanese)',
    macintosh: 'Mac Roman',
    'windows-1250': 'Windows-1250 (Central European)',
    'windows-1251': 'Windows-1251 (Cyrillic)',
    'windows-1254': 'Windows-1254 (Turkish)',
    'windows-1257': 'Windows-1257 (Baltic)',
  } satisfies Record<Encoding, string>,
  worksheet: 'Sheet',
  hasHeader: 'It has a header row',
  headerOn: (line: number): string => `Header on line ${line}`,

  names: 'Names',
  nearHelp: 'These may be people who are in the club already. Check that each answer is right.',
  whoIs: (name: string): string => `Who is ${name}?`,
  somebodyNew: (near: readonly string[]): string => `Somebody new, not ${near.join(' or ')}`,
  sameAs: (name: string, remembered: boolean): string =>
    `Same as ${name}${remembered ? ' (remembered)' : ''}`,
  newPlayers: (count: number): string =>
    plural(count, { one: '# new player', other: '# new players' }),
  matchedPlayers: (count: number): string =>
    plural(count, { one: '# player already in the club', other: '# players already in the club' }),
  more: (count: number): string => `${formatNumber(count)} more`,
  setsK: (before: number, after: number): string =>
    `This also changes the club’s biggest rating change (K) from ${before} to ${after}, as in the file.`,

  questions: 'Rows to check',
  topics: {
    score: { no: 'Leave the row out', yes: 'Import it as it is' },
    surplus: { no: 'Leave the row out', yes: 'Import it without them' },
    repeat: {
      why: 'A match with this result is already saved.',
      yes: 'It is the same match',
      no: 'It is another match',
    },
    correction: {
      why: 'This looks like a match that is already saved.',
      yes: 'It corrects that match',
      no: 'It is another match',
    },
    outdated: {
      why: 'This match has since been corrected in Fifty.',
      yes: 'Use what the file says',
      no: 'Keep the correction',
    },
    oneMatch: {
      yes: 'They are one match',
      no: 'They are separate matches',
    },
    teams: {
      why: 'Players with the same result look like partners.',
      yes: 'They are two teams',
      no: 'Everybody played alone',
    },
    renamed: { yes: 'It is that one, renamed', no: 'It is another tournament' },
    unplayed: { why: 'Nobody has scored.', no: 'It was not played', yes: 'It was played' },
  },
  likeTournament: (name: string): string => `“${name}” has the same day and the same entrants.`,
  corrects: 'This corrects a match that is already saved.',
  here: 'In Fifty',
  inFile: 'In the file',
  round: (round: string): string => `Round ${round}`,
  table: (table: string): string => `Table ${table}`,
  rowsToCheck: (count: number): string =>
    plural(count, { one: '# row to check', other: '# rows to check' }),
  sameForAll: (count: number): string => `The same for all ${formatNumber(count)}`,

  preview: 'Preview',
  line: 'Line',
  outcome: 'Outcome',
  filters: { all: 'All', imported: 'Ready', skipped: 'Skipped', failed: 'Failed' },
  verdicts: {
    add: 'New',
    update: 'Update',
    skip: 'Skip',
    fail: 'Error',
  } satisfies Record<RowStatus, string>,
  answerFirst: 'Answer the question above first',
  toCheck: (count: number): string =>
    plural(count, { one: '# similar name', other: '# similar names' }),
  leftOut,
  commit: (kind: ImportKind, count: number): string => `Import ${things(kind, count)}`,
  busy: { reading: 'Reading…', saving: 'Saving…', undoing: 'Undoing…' },
  done: (kind: ImportKind, counts: ImportCounts): string =>
    `Imported ${things(kind, counts.imported)}: ${leftOut(counts)}.`,
  downloadFailed: 'Download failed rows',
  see: 'See what was imported',

  history: 'Earlier imports',
  noHistory: 'Your imports will be listed here, and you can undo any of them.',
  things,
  undo: 'Undo',
  undoOne: (file: string): string => `Undo the import of ${file}`,
  undoTitle: 'Undo this import?',
  undoHelp: (file: string): string => `This removes what came from ${file}.`,
  undoParts: {
    removes: 'Matches removed',
    edited: 'Edited since, and removed too',
    reverts: 'Matches put back as they were',
    players: 'Players removed',
    tournaments: 'Tournaments removed',
    held: 'Matches that stay, because they also came from somewhere else',
    kept: 'Still needed elsewhere, and kept',
    nothing: 'No match, player or tournament is removed.',
  },
  undoConfirm: 'Undo import',
  isUndone: 'Undone',
  undone: (kept: readonly string[]): string =>
    kept.length === 0
      ? 'The import was undone.'
      : `The import was undone. Still needed elsewhere, and kept: ${formatList(kept)}.`,
};

type Details = readonly (string | number)[];

const MB = 1024 * 1024;
const SAVE_AS = 'Save it as .xlsx or as CSV UTF-8.';

const range = ([min, max]: Details): string => (min === max ? `${min}` : `${min} to ${max}`);

export const problemText = {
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
    markup: `That is a web page, XML or JSON, not a table. ${SAVE_AS}`,
    utf32: `That file is in UTF-32. ${SAVE_AS}`,
    binary: `Fifty cannot read that kind of file. ${SAVE_AS}`,
  },
  openQuote:
    'A quotation mark opens a cell and does not close it. Remove it, or end the cell with another.',
  writes: {
    cancelled: 'Cancelled.',
    changed: 'Some of these matches are stored already. Check the preview again.',
    notSaved: 'Storage is full or not working.',
    deviceIsNewer: 'This device holds data from a newer version of Fifty. Update Fifty first.',
  },
  where: (line: number, column: string | null, header = ''): string =>
    `Line ${line}${column ? `, column ${column}` : ''}${header && ` (${header})`}:`,
  rows: {
    hugeCell: `A cell can have at most ${formatNumber(LIMITS.cellLength)} characters.`,
    extraCells: 'There are more cells than headers. Is a separator inside a value?',
    cutOff: 'The file ends in the middle of this row.',
    cellError: ([text]) =>
      `“${text}” is a spreadsheet’s error. Fix the formula, or type the value.`,
    missing: 'A value is missing.',
    badNumber: (bounds) => `This has to be a whole number from ${range(bounds)}.`,
    badWord: (words) => `This has to be one of: ${words.join(', ')}.`,
    badDate: 'This is not a date. Write it as 2026-06-14.',
    badTime: 'This is not a time of day. Write it as 18:30.',
    future: 'This date is in the future.',
    badId: 'This has been changed since Fifty wrote it. Leave it blank for a new row.',
    idRepeated: 'An earlier row has this ID. Leave it blank for a new match.',
    badLog:
      'The “Fifty log” cell is damaged or does not fit this row. Empty it, and the other columns are used.',
    newerLog: 'This tournament needs a newer version of Fifty.',
    tooLong: `A name can have at most ${LIMITS.nameLength} characters.`,
    garbled: ([text]) => `“${text}” has a broken letter. Try another encoding, or retype it.`,
    comma: ([text]) => `Is “${text}” one name? Put & between partners and ; between entrants.`,
    unknownPlayer: ([name]) => `There is no player called “${name}”.`,
    namesakes: ([name]) => `Several players are called “${name}”. Say which one under Names.`,
    samePerson: ([name]) => `${name} is in this row twice.`,
    sameTeamName: 'Two teams have the same name.',
    sideCount: (bounds) => `This match needs ${range(bounds)} players or teams.`,
    sideSize: (bounds) => `The number of players in a team has to be ${range(bounds)}.`,
    badSets: 'Everybody needs a score for each set, as in 50 | 32.',
    setTotal: ([total]) => `The sets add up to ${total}.`,
    badScores:
      'Write both scores, as in 50-37. If this is only one of them, choose whose under Columns.',
    scoreAsDate:
      'The spreadsheet has turned this score into a date. Format the column as text, and type the score again.',
    listLengths: ([names, scores]) =>
      `The names (${names}) and the scores (${scores}) do not pair up.`,
    twiceInMatch: ([name]) =>
      `${name} is in this match twice. Is there a column that tells the matches apart?`,
    partnerDiffers: ([line]) => `The partner on line ${line} has another result.`,
    opponentDiffers: ([line]) => `The opponent’s row, on line ${line}, has another score.`,
    noWinner: 'This does not say who won.',
    twoWinners: ([name]) => `This contradicts another cell, which gives ${name}.`,
    severalFirst: 'Several are in first place. Is this more than one match?',
    badTable: (names) => `A table is a number from 1, or one of: ${names.join(', ')}.`,
    badWinner: (words) => `The winner has to be blank or one of: ${words.join(', ')}.`,
    wrongWinner: ([winner]) =>
      `This does not agree with the scores. By those, the result is: ${winner}.`,
    surplus: `A match can have ${LIMITS.maxSides} players or teams, and a team ${LIMITS.playersPerSide} players. This row has more.`,
    otherGame: 'The tournament is for another game.',
    played:
      'This match was scored move by move. A row cannot change its game, or how many teams and players it had.',
    alreadyPlayed: ([round]) => `One of these has another match in round ${round}.`,
    noFixture: 'The tournament has no unplayed match between them.',
    otherDraw: 'These matches do not follow the bracket. Enter and seed its entrants first.',
    level: 'A knockout match needs a winner.',
  } satisfies Record<
    Exclude<RowProblemCode, 'refused' | 'doubted'>,
    string | ((details: Details) => string)
  >,
  skips: {
    known: 'Already saved',
    differs: 'Corrected since',
    deleted: 'Deleted in Fifty',
    repeated: 'Repeated',
    bye: 'Bye',
    unplayed: 'Not played',
    header: 'Header',
    total: 'Total',
    otherTable: 'Another table',
    otherEvent: 'Other event',
  } satisfies Record<SkipReason, string>,
};

export const exportText = {
  title: 'Export',
  help: 'CSV files that Excel, Numbers and Sheets open with accents intact. Players, Tournaments and Matches can be imported again, and give the same rankings.',
  only: (count: number): string =>
    plural(count, {
      one: 'Only the selected player’s data.',
      other: 'Only the data of the # selected players.',
    }),
  everybody: 'Whole club',
  files: 'Files',
  sheets: {
    players: { label: 'Players', detail: 'Names, status and starting ratings' },
    matches: { label: 'Matches', detail: 'Every result, with its date and players' },
    tournaments: { label: 'Tournaments', detail: 'Formats, entrants and champions' },
    rankings: { label: 'Rankings', detail: 'Rank, Elo and win rate in each game' },
    partnerships: { label: 'Partnerships', detail: 'How each pair has done' },
    report: { label: 'Club report', detail: 'Rankings and the figures behind the charts' },
  },
  moveSheets: { molkky: 'Throws', euchre: 'Hands' },
  moves: (game: string): string => `From every game of ${game}`,
  preparing: 'Preparing…',
  separator: 'Separator',
  separators: [
    { value: ',', label: 'Comma', detail: 'For Excel in English or Japanese: 1016.5' },
    { value: ';', label: 'Semicolon', detail: 'For Excel in Finnish, French or German: 1016,5' },
  ],
  empty: 'Nothing to export yet',
  emptyHelp: 'Play a game, record a result or import a spreadsheet. The demo club is left out.',
};
