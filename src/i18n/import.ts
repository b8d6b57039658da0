import type { Encoding } from '../domain/formats/sheets/encoding.ts';
import type { Verdict } from '../domain/formats/sheets/import/row.ts';
import type { Counts, Kind } from '../domain/records/import-log.ts';
import { dictionary } from './dictionary.ts';
import { formatList, formatNumber, plural } from './format.ts';

const THINGS: Record<Kind, { one: string; other: string }> = {
  players: { one: '# player', other: '# players' },
  tournaments: { one: '# tournament', other: '# tournaments' },
  entrants: { one: '# entrant', other: '# entrants' },
  matches: { one: '# match', other: '# matches' },
};

const things = (kind: Kind, count: number): string => plural(count, THINGS[kind]);

const leftOut = ({ skipped, failed }: Counts): string =>
  `${formatNumber(skipped)} skipped, ${formatNumber(failed)} failed`;

export const importText = dictionary('importText', {
  title: 'Import',
  choose: 'Choose a file',
  chooseAnother: 'Choose another file',
  drop: 'Bring in a spreadsheet',
  dropHelp:
    'Players, tournaments, entrants or results, as CSV or Excel. Choose, drop or paste: a preview comes first.',
  oneAtATime: 'Only the first file was opened. Bring in the others after it.',
  paste: 'Paste cells',
  pasteLabel: 'Cells copied from a spreadsheet, with their header',
  pasteRead: 'Preview',
  pasted: 'Pasted cells',
  discard: 'Close the preview',
  templates: 'Templates',
  templatesHelp: 'A header and an example or two, to fill in. Your own headers may do as well.',
  kinds: {
    players: 'Players',
    tournaments: 'Tournaments',
    entrants: 'Entrants',
    matches: 'Matches',
  } satisfies Record<Kind, string>,
  ownKind: (game: string): string => `${game} results`,
  template: (kind: string): string => `${kind} template`,

  reading: 'How it is read',
  kind: 'Kind of file',
  unknownKind: 'The header was not recognised. Choose the kind of file, and then its columns.',
  oddResults:
    'This looks like results, and not like a list of players. Fifty reads a row for each match, with its sides and their scores, as in the Matches template.',
  chooseOne: 'Choose…',
  tournament: 'Into tournament',
  noTournament: 'None',
  needsTournament: 'Choose the tournament that these entrants go into.',
  makeTournament: 'New tournament',
  event: 'Rows of event',
  allEvents: 'All events',
  game: 'Game',
  ratingsFor: 'Ratings are for',
  day: 'Date of rows without one',
  dateQuestion: (text: string): string => `Which day is “${text}”?`,
  orders: { dmy: 'Day first', mdy: 'Month first', ymd: 'Year first' },
  createPlayers: 'Create new players',
  refusesPlayers: 'A row with an unknown name fails.',
  columns: 'Columns',
  column: (letter: string, header: string): string => (header ? `${letter} · ${header}` : letter),
  allUsed: 'All in use',
  notUsed: 'Not used',
  unused: (headers: readonly string[]): string => `Not used: ${headers.join(', ')}`,
  missing: (headers: readonly string[]): string =>
    `No column was found for ${formatList(headers)}. Choose under Columns.`,
  file: 'File',
  encoding: 'Encoding',
  encodings: {
    'utf-8': 'UTF-8',
    'utf-16le': 'UTF-16',
    'utf-16be': 'UTF-16, big-endian',
    'windows-1252': 'Windows-1252 (Western)',
    shift_jis: 'Shift-JIS (Japanese)',
    macintosh: 'Mac Roman',
    'windows-1250': 'Windows-1250 (Central European)',
    'windows-1251': 'Windows-1251 (Cyrillic)',
    'windows-1254': 'Windows-1254 (Turkish)',
    'windows-1257': 'Windows-1257 (Baltic)',
  } satisfies Record<Encoding, string>,
  doubtful: 'Some letters look wrong. Choose the encoding under which the names read correctly.',
  worksheet: 'Sheet',
  hasHeader: 'It has a header row',
  headerOn: (line: number): string => `Header on line ${line}`,

  names: 'Names',
  nearHelp: 'These may be people who are here already. Check that each answer is right.',
  whoIs: (name: string): string => `Who is ${name}?`,
  somebodyNew: (near: readonly string[]): string => `Somebody new, not ${near.join(' or ')}`,
  sameAs: (name: string, remembered: boolean): string =>
    `Same as ${name}${remembered ? ' (remembered)' : ''}`,
  newPlayers: (count: number): string =>
    plural(count, { one: '# new player', other: '# new players' }),
  matchedPlayers: (count: number): string =>
    plural(count, { one: '# player matched', other: '# players matched' }),
  more: (count: number): string => `${formatNumber(count)} more`,
  setsK: (before: number, after: number): string =>
    `This also changes the club’s Elo K from ${before} to ${after}, as in the file.`,

  questions: 'Rows to check',
  topics: {
    score: { no: 'Leave the row out', yes: 'Import it as it is' },
    surplus: { no: 'Leave the row out', yes: 'Import it without them' },
    repeat: {
      why: 'A match with this result is here already.',
      yes: 'It is the same match',
      no: 'It is another match',
    },
    correction: {
      why: 'This is like a match that is here already.',
      yes: 'It corrects that match',
      no: 'It is another match',
    },
    outdated: {
      why: 'This match has been corrected since.',
      yes: 'Go back to the file’s',
      no: 'Keep the correction',
    },
    renamed: { yes: 'It is that one, renamed', no: 'It is another tournament' },
    unplayed: { why: 'Nobody has scored.', no: 'It was not played', yes: 'It was played' },
  },
  likeTournament: (name: string): string => `“${name}” has the same day and the same entrants.`,
  corrects: 'This corrects a match that is here.',
  here: 'Here',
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
  } satisfies Record<Verdict, string>,
  answerFirst: 'Answer above first',
  toCheck: (count: number): string =>
    plural(count, { one: '# similar name', other: '# similar names' }),
  leftOut,
  commit: (kind: Kind, count: number): string => `Import ${things(kind, count)}`,
  busy: { reading: 'Reading…', saving: 'Saving…', undoing: 'Undoing…' },
  done: (kind: Kind, counts: Counts): string =>
    `Imported ${things(kind, counts.imported)}: ${leftOut(counts)}.`,
  downloadFailed: 'Download failed rows',
  see: 'Have a look',

  history: 'Earlier imports',
  noHistory: 'Each import is listed here, and can be undone as a whole.',
  things,
  undo: 'Undo',
  undoOne: (file: string): string => `Undo the import of ${file}`,
  undoTitle: 'Undo this import?',
  undoHelp: (file: string): string => `This takes back what came from ${file}.`,
  undoParts: {
    removes: 'Matches removed',
    edited: 'Edited since, and removed too',
    reverts: 'Matches put back as they were',
    players: 'Players removed',
    tournaments: 'Tournaments removed',
    held: 'Matches that another source holds, and that stay',
    kept: 'Still needed elsewhere, and kept',
    nothing: 'No match, player or tournament is removed.',
  },
  undoConfirm: 'Undo import',
  isUndone: 'Undone',
  undone: (kept: readonly string[]): string =>
    kept.length === 0
      ? 'The import was undone.'
      : `The import was undone. Still needed elsewhere, and kept: ${formatList(kept)}.`,
});
