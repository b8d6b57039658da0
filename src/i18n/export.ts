import { dictionary } from './dictionary.ts';
import { plural } from './format.ts';

export const exportText = dictionary('exportText', {
  title: 'Export',
  help: 'CSV files that Excel, Numbers and Sheets open with accents intact. Players, Tournaments and Matches can be imported again, and give the same rankings.',
  only: (count: number): string =>
    plural(count, {
      one: 'Only what concerns the selected player.',
      other: 'Only what concerns the # selected players.',
    }),
  everybody: 'Whole club',
  files: 'Files',
  sheets: {
    players: { label: 'Players', detail: 'Names, status and starting ratings' },
    matches: { label: 'Matches', detail: 'Every result, with its date and sides' },
    tournaments: { label: 'Tournaments', detail: 'Formats, entrants and champions' },
    rankings: { label: 'Rankings', detail: 'Rank, Elo and win rate in each game' },
    partnerships: { label: 'Partnerships', detail: 'How each pair has done' },
    report: { label: 'Club report', detail: 'Rankings and the figures behind the charts' },
  },
  moveSheets: { molkky: 'Throws', euchre: 'Hands' },
  moves: (game: string): string => `Every one entered in ${game}`,
  preparing: 'Preparing…',
  separator: 'Separator',
  separators: [
    { value: ',', label: 'Comma', detail: 'For Excel in English or Japanese: 1016.5' },
    { value: ';', label: 'Semicolon', detail: 'For Excel in Finnish, French or German: 1016,5' },
  ],
  empty: 'Nothing to export yet',
  emptyHelp: 'Play a game, record a result or import a spreadsheet. The demo club is left out.',
});
