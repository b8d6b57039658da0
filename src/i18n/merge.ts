import { dictionary } from './dictionary.ts';
import { plural } from './format.ts';

export const mergeText = dictionary('mergeText', {
  whoIsWho: 'Who is who?',
  whoIsWhoHelp: 'These players may be yours. Fifty asks once, and remembers.',
  samePerson: 'Same person',
  sameAs: (name: string): string => `Same person as ${name}`,
  yours: (name: string, games: number): string =>
    `Your ${name}, ${plural(games, { one: '# game', other: '# games' })}`,
  somebodyElse: 'Somebody else',
  carryOn: 'Continue',
  duplicates: 'One game or two?',
  duplicatesHelp:
    'A spreadsheet may have brought these games to both devices. Where one game has two results, you choose between them in History.',
  here: 'Here',
  arriving: 'Arriving',
  moreAlike: (count: number): string =>
    `And ${plural(count, { one: '# more game', other: '# more games' })} with the same day, players and result.`,
  oneGame: 'One game',
  twoGames: 'Two games',
  restoreTitle: 'Restore this backup?',
  willRestore: (counts: string): string => `Restoring gives you: ${counts}.`,
  alsoNew: (players: number, tournaments: number): string =>
    `New here: ${plural(players, { one: '# player', other: '# players' })}, ${plural(tournaments, { one: '# tournament', other: '# tournaments' })}.`,
  bad: {
    damaged: (records: string): string => `Damaged in this backup: ${records}.`,
    newer: (records: string): string => `In need of a newer version of Fifty: ${records}.`,
  },
  badHelp: 'The rest can be restored. What cannot be read is set aside, exactly as it is.',
  more: (count: number): string => `${count} more`,
  restore: 'Restore',
  restoreRest: 'Restore the rest',
  versions: 'Two versions of one game',
  versionsHelp:
    'This game was carried on in more than one place. One version counts, and the others are kept.',
  countsNow: 'Counts now',
  otherVersion: 'Other version',
  firstDifference: (move: number): string => `They first differ at entry ${move}.`,
  sameMoves: 'What was entered in play is the same. The result or the details differ.',
  endsHere: 'Nothing more was entered.',
  noMoves: 'A result without moves.',
  unrated: 'Unrated',
  useVersion: 'Use this version',
  chosen: 'That version counts now.',
});
