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
  strikeHelp:
    'Gestrichen wird, was nach dieser Änderung nicht möglich war. „Zurück“ stellt es wieder her.',
  strikeConfirm: 'Ändern und streichen',
};
