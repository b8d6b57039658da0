import type * as english from '../board.ts';
import { plural } from '../format.ts';

export const boardText: typeof english.boardText = {
  scores: 'Scores',
  now: (event: string): string => `Actuellement\u00a0: ${event}`,
  remove: 'Retirer cette saisie',
  strikeTitle: (count: number): string =>
    plural(count, {
      one: '# saisie ultérieure sera rayée',
      other: '# saisies ultérieures seront rayées',
    }),
  strikeHelp: 'Ce changement rend la suite impossible. «\u00a0Défaire\u00a0» la rétablit.',
  strikeConfirm: 'Modifier et rayer',
};
