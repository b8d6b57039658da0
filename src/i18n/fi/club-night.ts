import type * as english from '../club-night.ts';

export const nightText: typeof english.nightText = {
  who: 'Ketkä ovat paikalla?',
  here: (count: number): string => `${count} paikalla`,
  all: 'Kaikki',
  none: 'Ei kukaan',
  newcomer: 'Uusi pelaaja',
  add: 'Lisää',
  how: 'Jakotapa',
  games: 'Pelejä',
  teamSize: 'Joukkueen koko',
  balanced: 'Tasaa Elon mukaan',
  balancedHelp: 'Muuten jako arvotaan.',
  draw: 'Jaa peleihin',
  drawAgain: 'Jaa uudelleen',
  backToDraw: 'Takaisin pelijakoon',
  stillPlaying: 'Peli on vielä kesken',
  stillPlayingHelp:
    'Sen pelaajat ovat mukana uudessa pelijaossa. Peli säilyy ja odottaa etusivulla.',
  tooFew: (needed: number, here: number): string =>
    `Tarvitaan vähintään ${needed} pelaajaa. Valittuna nyt: ${here}.`,
  tonight: 'Pelijako',
  game: (number: number): string => `Peli ${number}`,
  start: (number: number): string => `Aloita peli ${number}`,
  open: (number: number): string => `Avaa peli ${number}`,
  startFailed: 'Peliä ei voitu ladata. Yhdistä verkkoon ja lataa Fifty uudelleen.',
  resting: (names: string): string => `Lepovuorossa: ${names}`,
  tooFewLeft: 'Pelaajia on jäljellä liian vähän. Tee uusi pelijako.',
  ticksReplaced: 'Valinnat korvattiin.',
  drawReplaced: 'Aiempi pelijako korvattiin.',
};
