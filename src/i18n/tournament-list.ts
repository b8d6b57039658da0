import { dictionary } from './dictionary.ts';

export const tournamentListText = dictionary('tournamentListText', {
  create: 'New tournament',
  empty: 'No tournaments yet',
  emptyHelp:
    'Paste a list of names, and Fifty makes the draw, keeps the tables and finds the champion.',
  noneFound: 'No tournament matches',
  noneFoundHelp: 'Try another search, or look among the archived ones.',
  search: 'Search',
  status: 'Status',
  current: 'Not archived',
  format: 'Format',
  anyFormat: 'Any format',
  game: 'Game',
  anyGame: 'Any game',
  wonBy: (name: string): string => `Won by ${name}`,
  missing: 'Tournament not found',
  missingHelp: 'It is not on this device. A backup brings it over from the phone that runs it.',
});
