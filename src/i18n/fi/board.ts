import type * as english from '../board.ts';
import { plural } from '../format.ts';

export const boardText: typeof english.boardText = {
  scores: 'Pisteet',
  now: (event: string): string => `Nyt: ${event}`,
  remove: 'Poista tämä kirjaus',
  strikeTitle: (count: number): string =>
    plural(count, {
      one: '# myöhempi kirjaus yliviivataan',
      other: '# myöhempää kirjausta yliviivataan',
    }),
  strikeHelp: 'Ne eivät ole mahdollisia tämän muutoksen jälkeen. Kumoa palauttaa ne.',
  strikeConfirm: 'Muuta ja yliviivaa',
};
