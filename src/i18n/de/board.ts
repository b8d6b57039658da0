import type * as english from '../board.ts';
import { plural } from '../format.ts';

export const boardText: typeof english.boardText = {
  scores: 'Spielstand',
  now: (event: string): string => `Jetzt: ${event}`,
  remove: 'Diesen Eintrag entfernen',
  strikeTitle: (count: number): string =>
    plural(count, {
      one: 'Das streicht # späteren Eintrag',
      other: 'Das streicht # spätere Einträge',
    }),
  resultTitles: {
    reopens: 'Damit fällt das Ergebnis weg',
    changes: 'Das ändert das Ergebnis',
    stands: 'Das eingetragene Ergebnis bleibt',
  },
  resultHelp: {
    reopens: (was: string): string =>
      `Nach dieser Änderung hat niemand gewonnen, und „${was}“ gilt nicht mehr.`,
    changes: (was: string, byPlay: string): string => `Aus „${was}“ wird „${byPlay}“.`,
    stands: (was: string, byPlay: string): string =>
      `Nach dieser Änderung ergibt der Spielverlauf „${byPlay}“, aber „${was}“ bleibt. Mit „Ergebnis ändern“ passt du es an.`,
  },
  change: 'Ändern',
  keepResult: 'Ändern und Ergebnis behalten',
  keepResultHelp: 'Der Eintrag wird korrigiert. Plätze und Endstand bleiben.',
  reopen: 'Ändern und Spiel wieder öffnen',
  reopenHelp: 'Es ist dann offen und zählt für niemanden, bis es zu Ende gespielt ist.',
  strikeHelp:
    'Gestrichen wird, was nach dieser Änderung nicht möglich war. „Zurück“ stellt es wieder her.',
  strikeConfirm: 'Ändern und streichen',
};
