import type * as english from '../tournament-entrants.ts';

export const entrantsText: typeof english.entrantsText = {
  list: 'Osallistujat',
  add: 'Lisää osallistujia',
  addLate: 'Jälki-ilmoittautuminen',
  confirmAdd: 'Lisää',
  nobodyTyped: 'Kirjoita ensin nimi.',
  empty: 'Ei vielä osallistujia',
  emptyHelp: 'Liitä lista tai valitse pelaajat seurasta.',
  seededBy: {
    rating: 'Sijoitettu Elon mukaan',
    hand: 'Sijoitettu käsin',
    draw: 'Sijoitettu arpomalla',
  },
  byRating: 'Sijoita Elon mukaan',
  byDraw: 'Arvo',
  seed: 'Sijoitus',
  elo: (rating: string): string => `Elo ${rating}`,
  late: 'Jälki-ilm.',
  out: 'Pudonnut',
  teamName: 'Joukkueen nimi',
  players: 'Pelaajat',
  player: 'Pelaaja',
  substituteHelp: 'Uusi nimi tuo mukaan varapelaajan. Aiemmat tulokset säilyvät osallistujalla.',
  save: 'Tallenna',
  remove: { label: 'Poista', detail: 'Poistaa osallistujan arvonnasta' },
  withdraw: {
    label: 'Vedä pois',
    detail: 'Tulokset jäävät voimaan, mutta otteluita ei tule lisää',
  },
  bringBack: { label: 'Palauta', detail: 'Luovutetut ottelut palaavat pelattaviksi' },
};
