import type * as english from '../en/watch.ts';

export const watchText: typeof english.watchText = {
  watchLive: 'Katso suorana',
  qr: 'QR-koodi pelin katselulinkkiin',
  forAnybody: 'Linkillä kuka tahansa voi seurata tätä peliä ilman tiliä.',
  forMembers: 'Seura on yksityinen, joten tämä linkki toimii vain sen jäsenillä.',
  forGuests: (days) =>
    `Tällä linkillä kuka tahansa voi seurata tätä yhtä peliä ${days} päivän ajan ilman tiliä.`,
  makeGuestLink: 'Tee linkki vieraille',
  endLinks: 'Sulje vieraiden linkit',
  linksEnded: 'Vieraiden linkit tähän peliin eivät enää toimi.',
  fromDevice: (hours) =>
    `Palvelimelle lähetetään vain tämä peli ja sen pelaajien nimet. Linkillä kuka tahansa voi seurata sitä ${hours} tuntia tai kunnes lopetat.`,
  start: 'Tee linkki',
  stop: 'Lopeta näyttäminen',
  sendWaits: 'Ei yhteyttä. Katsojat pääsevät ajan tasalle, kun yhteys palaa.',
  stopWaits: 'Mitään ei enää lähetetä. Linkki sulkeutuu, kun palvelimeen saadaan yhteys.',
  live: 'Suora',
  over: 'Päättynyt',
  reconnecting: 'Yhdistetään…',
  heard: (ago) => `Kirjurista kuultu viimeksi: ${ago}`,
  justNow: 'juuri nyt',
  stepBack: 'Askel taakse',
  stepOn: 'Askel eteen',
  backToLive: 'Takaisin suoraan',
  backToEnd: 'Takaisin loppuun',
  closed: 'Tätä peliä ei voi katsoa',
  closedHelp: 'Linkki on suljettu tai vajaa. Pyydä kirjurilta uusi.',
  closedInClub:
    'Linkki on suljettu tai vain jäsenille. Kirjaudu sisään tai pyydä kirjurilta vieraiden linkki.',
  notHere: 'Peli ei ole täällä',
  notHereHelp:
    'Kirjurilla ei ehkä ole yhteyttä, tai peli on poistettu. Se näkyy tässä heti, kun se saapuu.',
  online: (names) => `Paikalla: ${names}`,
  showOnline: 'Näytä, kun olen paikalla',
  showOnlineHelp: 'Jäsenet näkevät sen peliesi sivuilla. Vierailijat eivät koskaan.',
  scoreMatch: 'Kirjaa tämä ottelu',
  whenFree: 'Siellä pelataan ensin toinen ottelu.',
  places: {
    court: (number) => `Kenttä ${number}`,
    table: (number) => `Pöytä ${number}`,
  },
  playNext: {
    court: (number) => `Pelaat seuraavaksi kentällä ${number}`,
    table: (number) => `Pelaat seuraavaksi pöydässä ${number}`,
  },
};
