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
  strikeHelp: 'They could not have happened after this change. Undo brings them back.',
  strikeConfirm: 'Change and strike out',
});
