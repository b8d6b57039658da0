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
  resultTitles: {
    reopens: 'Cela annule le résultat',
    changes: 'Cela change le résultat',
    stands: 'Le résultat saisi est maintenu',
  },
  resultHelp: {
    reopens: (was: string): string =>
      `Après ce changement, personne n’a gagné et «\u00a0${was}\u00a0» ne tient plus.`,
    changes: (was: string, byPlay: string): string =>
      `«\u00a0${was}\u00a0» devient «\u00a0${byPlay}\u00a0».`,
    stands: (was: string, byPlay: string): string =>
      `Après ce changement, la feuille donne «\u00a0${byPlay}\u00a0», mais «\u00a0${was}\u00a0» est maintenu. Utilisez «\u00a0Modifier le résultat\u00a0» pour le changer.`,
  },
  change: 'Modifier',
  keepResult: 'Modifier et garder le résultat',
  keepResultHelp: 'La feuille est corrigée. Les places et les scores finaux restent.',
  reopen: 'Modifier et rouvrir la partie',
  reopenHelp: 'Inachevée, elle ne compte pour personne tant qu’elle n’est pas terminée.',
  strikeHelp: 'Ce changement rend la suite impossible. «\u00a0Défaire\u00a0» la rétablit.',
  strikeConfirm: 'Modifier et rayer',
};
