import { plural } from '../format.ts';
import type * as english from '../gaps.ts';

export const gapText: typeof english.gapText = {
  withheld: 'Des chiffres ne sont pas affichés ici.',
  causes: {
    club: {
      damaged: 'Les réglages du club sont endommagés\u00a0: l’Elo de départ et le K sont inconnus.',
      newer:
        'Les réglages du club viennent d’une version plus récente de Fifty\u00a0: l’Elo de départ et le K sont inconnus.',
    },
    tournament: {
      damaged:
        'Les données d’un tournoi sont endommagées\u00a0: impossible de savoir lesquelles de ses parties sont annulées.',
      newer:
        'Un tournoi vient d’une version plus récente de Fifty\u00a0: impossible de savoir lesquelles de ses parties sont annulées.',
    },
  },
  leftOut: (count: number): string =>
    plural(count, {
      one: 'Ces chiffres sont calculés sans # fiche endommagée de partie ou de joueur.',
      other: 'Ces chiffres sont calculés sans # fiches endommagées de parties ou de joueurs.',
    }),
  remedies: {
    damaged: 'Une sauvegarde peut rétablir ces données.',
    newer: 'Mettez Fifty à jour pour lire ces données.',
  },
  restore: 'Restaurer une sauvegarde',
  goOn: 'Continuer sans',
  confirm: 'Continuer sans ces données\u00a0?',
  effects: {
    club: 'Les cotes utilisent alors l’Elo de départ et le K habituels, et peuvent changer.',
    tournament:
      'Toutes les parties de ce tournoi comptent alors, même celles qu’il avait annulées.',
    leftOut: 'Les chiffres restent tels quels, et cet avis disparaît.',
  },
  kept: 'Les données sont conservées, et comptent de nouveau dès qu’elles sont lisibles.',
};
