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
  resultTitles: {
    reopens: 'Tämä poistaa tuloksen',
    changes: 'Tämä muuttaa tuloksen',
    stands: 'Kirjattu tulos pysyy',
  },
  resultHelp: {
    reopens: (was: string): string =>
      `Muutoksen jälkeen kukaan ei ole voittanut, eikä ”${was}” enää päde.`,
    changes: (was: string, byPlay: string): string => `”${was}” muuttuu: ”${byPlay}”.`,
    stands: (was: string, byPlay: string): string =>
      `Muutoksen jälkeen pelin tulos olisi ”${byPlay}”, mutta ”${was}” pysyy. Vaihda se kohdasta ”Muokkaa tulosta”.`,
  },
  change: 'Muuta',
  keepResult: 'Muuta ja säilytä tulos',
  keepResultHelp: 'Kirjaus korjataan. Sijat ja loppupisteet pysyvät.',
  reopen: 'Muuta ja avaa peli uudelleen',
  reopenHelp: 'Peli jää kesken, eikä sitä lasketa kenellekään ennen kuin se on pelattu loppuun.',
  strikeHelp: 'Ne eivät ole mahdollisia tämän muutoksen jälkeen. Kumoa palauttaa ne.',
  strikeConfirm: 'Muuta ja yliviivaa',
};
