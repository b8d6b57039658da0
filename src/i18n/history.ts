import { dictionary } from './dictionary.ts';
import { plural } from './format.ts';

const games = (count: number): string => plural(count, { one: '# game', other: '# games' });

export const historyText = dictionary('historyText', {
  title: 'History',
  games,
  gamesHeading: 'Games',
  tally: 'Wins',
  wins: (count: number): string => plural(count, { one: '# win', other: '# wins' }),
  empty: 'No games yet in this session',
  emptyHelp: 'Finished games appear here, with a tally of wins.',
  play: 'Play a game',
  lastSession: (date: string): string => `Last session: ${date}`,
  past: 'Past sessions',
  noPast: 'No past sessions',
  noPastHelp: 'A session moves here when you end it, or after six hours without play.',
  sessionMissing: 'Session not found',
  sessionMissingHelp: 'It is not among the past sessions on this device.',
  allDeleted: 'Every game of this session has been deleted.',
  more: 'Show more',
  mostWins: (names: string, wins: string): string => `${names}: ${wins}`,
  open: 'Open',
  edit: 'Edit',
  delete: 'Delete',
  deleted: 'Game deleted.',
  undo: 'Undo',
  incidents: 'Faults, penalties and eliminations',
  erasing:
    '“Keep club records” is off: these games are erased when the session ends or the browser closes.',
  erasingSetting: 'Change',
  endSession: 'End session',
  endTitle: 'End this session?',
  endAsk:
    'History will be cleared. Do you want to keep these games under Past sessions? Erasing covers this session only.',
  endKeeps: 'History will be cleared, and these games stay under Past sessions.',
  endErases: '“Keep club records” is off, so these finished games will be erased for good.',
  unfinishedStay: 'Unfinished games are always kept.',
  keepRecords: 'Keep the games',
  eraseRecords: 'Erase the games',
  endAndErase: 'End and erase',
});
