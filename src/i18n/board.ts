import { dictionary } from './dictionary.ts';
import { plural } from './format.ts';

/** What the games' boards and sheets have in common. */
export const boardText = dictionary('boardText', {
  scores: 'Scores',
  now: (event: string): string => `Now: ${event}`,
  remove: 'Remove this entry',
  strikeTitle: (count: number): string =>
    plural(count, {
      one: 'This strikes out # later entry',
      other: 'This strikes out # later entries',
    }),
  resultTitles: {
    reopens: 'This takes the result away',
    changes: 'This changes the result',
    stands: 'The result stays as it was entered',
  },
  resultHelp: {
    reopens: (was: string): string =>
      `After this change nobody has won, and “${was}” no longer holds.`,
    changes: (was: string, byPlay: string): string => `“${was}” becomes “${byPlay}”.`,
    stands: (was: string, byPlay: string): string =>
      `After this change the sheet gives “${byPlay}”, but “${was}” stands. Use “Edit result” to change it.`,
  },
  change: 'Change it',
  keepResult: 'Change and keep the result',
  keepResultHelp: 'The sheet is corrected. The places and final scores stay.',
  reopen: 'Change and reopen the game',
  reopenHelp: 'It is unfinished, and counts for nobody until it is played out.',
  strikeHelp: 'They could not have happened after this change. Undo brings them back.',
  strikeConfirm: 'Change and strike out',
});
