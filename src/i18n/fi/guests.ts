import type * as english from '../en/guests.ts';

export const guestText: typeof english.guestText = {
  guest: 'Vieras',
  guests: 'Vieraat',
  help: 'Vieraat pelaavat, mutta eivät näy rankingissa. Jos vieras liittyy seuraan, hänen pelinsä tulevat mukana.',
  nobodyYet:
    'Ei vielä vieraita. Lisää vieras yllä tai merkitse uusi nimi vieraaksi, kun kirjoitat sen.',
  add: 'Lisää vieras',
  whoIsGuest: 'Onko uusissa nimissä vieraita?',
  known: (name) => `${name} on jo mukana vieraana.`,
  asGuest: (name) => `Vieras: ${name}`,
  all: 'Kaikki ovat vieraita',
  newAreGuests: 'Uudet nimet ovat vieraita, kunnes järjestäjä tekee heistä jäseniä.',
  see: (count) => `Vieraita: ${count}`,
  makeMember: 'Tee jäseneksi',
  makeMemberHelp: 'Tulee rankingiin ja pelaajaluetteloon kaikkine peleineen',
  makeGuest: 'Tee vieraaksi',
  makeGuestHelp: 'Poistuu rankingista ja pelaajaluettelosta. Kenenkään Elo-luku ei muutu.',
  unranked: 'Vieraalla ei ole sijaa, eikä hänen Elo-lukuaan näytetä.',
  came: (name) => `${name} tuli vieraaksi`,
  madeMember: (name) => `${name} on nyt jäsen`,
  madeGuest: (name) => `${name} on nyt vieras`,
};
