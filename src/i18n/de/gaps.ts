import { plural } from '../format.ts';
import type * as english from '../gaps.ts';

export const gapText: typeof english.gapText = {
  withheld: 'Zahlen werden hier zurückgehalten.',
  causes: {
    club: {
      damaged: 'Die Vereinseinstellungen sind beschädigt, daher sind Elo-Start und K unbekannt.',
      newer:
        'Die Vereinseinstellungen stammen aus einer neueren Version von Fifty, daher sind Elo-Start und K unbekannt.',
    },
    tournament: {
      damaged:
        'Der Datensatz eines Turniers ist beschädigt, daher ist unklar, welche seiner Spiele ungültig sind.',
      newer:
        'Ein Turnier stammt aus einer neueren Version von Fifty, daher ist unklar, welche seiner Spiele ungültig sind.',
    },
  },
  leftOut: (count: number): string =>
    plural(count, {
      one: 'Diese Zahlen sind ohne # beschädigten Datensatz eines Spiels oder einer Person berechnet.',
      other: 'Diese Zahlen sind ohne # beschädigte Datensätze von Spielen oder Personen berechnet.',
    }),
  remedies: {
    damaged: 'Ein Backup kann das zurückbringen.',
    newer: 'Aktualisiere Fifty, um das zu lesen.',
  },
  restore: 'Backup wiederherstellen',
  goOn: 'Ohne weitermachen',
  confirm: 'Ohne diesen Datensatz weitermachen?',
  effects: {
    club: 'Die Wertungen nutzen dann den üblichen Elo-Start und K und können von den bisherigen abweichen.',
    tournament:
      'Dann zählen alle Spiele dieses Turniers, auch solche, die es für ungültig erklärt hatte.',
    leftOut: 'Die Zahlen bleiben, wie sie sind, und dieser Hinweis verschwindet.',
  },
  kept: 'Der Datensatz bleibt erhalten und zählt wieder, sobald er lesbar ist.',
};
