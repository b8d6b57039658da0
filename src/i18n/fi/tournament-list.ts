import type * as english from '../tournament-list.ts';

export const tournamentListText: typeof english.tournamentListText = {
  create: 'Uusi turnaus',
  empty: 'Ei vielä turnauksia',
  emptyHelp:
    'Liitä nimilista, niin Fifty laatii otteluohjelman, pitää taulukot ja selvittää mestarin.',
  noneFound: 'Turnauksia ei löytynyt',
  noneFoundHelp: 'Kokeile toista hakua tai katso arkistoiduista.',
  search: 'Hae',
  status: 'Tila',
  current: 'Ei arkistoidut',
  format: 'Pelitapa',
  anyFormat: 'Kaikki pelitavat',
  game: 'Peli',
  anyGame: 'Kaikki pelit',
  wonBy: (name: string): string => `Voittaja: ${name}`,
  missing: 'Turnausta ei löydy',
  missingHelp:
    'Se ei ole tällä laitteella. Voit tuoda sen varmuuskopiolla puhelimesta, jolla turnausta hoidetaan.',
};
