import type * as english from '../en/courts.ts';

export const courtText: typeof english.courtText = {
  court: (court: number): string => `Kenttä ${court}`,
  table: (table: number): string => `Pöytä ${table}`,
  opening: 'Avataan kenttää…',
  cannotOpen: 'Tämä kortti ei aukea',
  closed: 'Tällä kortilla ei voi enää kirjata',
  refusals: {
    revoked: 'Järjestäjä on mitätöinyt tämän kortin. Pyydä toimitsijapöydästä uusi.',
    over: 'Tapahtuma on päättynyt.',
    unknown:
      'Palvelin ei tunne tätä korttia. Skannaa se uudelleen tai pyydä toimitsijapöydästä uusi.',
    noSignal: 'Palvelimeen ei saada yhteyttä. Kortin ensimmäiseen skannaukseen tarvitaan yhteys.',
    cannotKeep:
      'Tämä selain ei tallenna Fiftyn tietoja. Salli tallennus tai käytä toista puhelinta.',
  },
  noMatch: 'Tälle kentälle ei ole vielä ottelua',
  noMatchHelp: 'Seuraava näkyy tässä heti, kun sen osapuolet ovat selvillä.',
  notCalled: 'Pelaajat voivat olla vielä toisessa ottelussa.',
  upNext: 'Seuraavaksi',
  nextMatch: 'Seuraava ottelu',
  games: 'Pelit tässä puhelimessa',
  handOverHelp:
    'Jos toimitsijapöytä ei voi odottaa, avaa peli alta ja jaa sen linkki tai QR-koodi.',
  held: 'Odottaa järjestäjää',
};

export const scorerText: typeof english.scorerText = {
  watching: 'Toinen puhelin kirjaa',
  takenOver: 'Toinen puhelin otti kirjaamisen',
  scoring: (name: string, time: string): string => `Kirjaaja klo ${time} alkaen: ${name}`,
  throwsHeld:
    'Tämän puhelimen sen jälkeen lähettämät kirjaukset odottavat järjestäjää eivätkä näy tässä tilanteessa.',
  watchOrTakeOver: 'Seuraa tai ota kirjaaminen',
  takeOver: 'Ota kirjaaminen',
  needsSignal:
    'Kirjaamisen ottamiseen tarvitaan yhteys. Voit silti kirjata, ja järjestäjä päättää, mikä lasketaan.',
  scoreAnyway: 'Kirjaa silti',
  playOn: 'Jatka peliä',
  voidTitle: 'Tätä ottelua ei enää lasketa',
  voidHelp:
    'Aiempi tulos tai arvonta on muuttunut. Kaikki kirjattu säilyy. Kysy toimitsijapöydästä, mitä pelataan.',
  heldTitle: 'Tämä peli odottaa järjestäjää',
  claimed: 'Toinen puhelin aloitti tämän ottelun ensin.',
  heldHelp: 'Kaikki kirjaamasi säilyy, ja se lasketaan, jos järjestäjä hyväksyy sen.',
};

export const deskText: typeof english.deskText = {
  cards: {
    label: 'Kenttäkortit',
    detail: 'QR-koodit, joilla mikä tahansa puhelin kirjaa kentän ottelut',
  },
  cardsHelp:
    'Kortin skannaaja voi kirjata sen kentän ottelut ilman tiliä, kunnes tapahtuma päättyy tai mitätöit kortin.',
  issueAll: 'Uudet kortit kaikille kentille',
  issueFor: (place: string): string => `Uusi kortti: ${place}`,
  cardCount: (count: number): string => `Kortteja: ${count}`,
  unused: 'Ei vielä skannattu',
  newCards: 'Uudet kortit',
  shownOnce:
    'Tulosta tai skannaa ne nyt: ne näytetään vain kerran. Aiemmat kortit toimivat edelleen.',
  print: 'Tulosta',
  scanHelp: 'Skannaa ja kirjaa pisteet. Tiliä ei tarvita.',
  revoke: 'Mitätöi',
  revokeFor: (place: string): string => `Mitätöi kortit: ${place}`,
  revokeHelp: 'Ne lakkaavat toimimasta heti. Niillä jo kirjattu peli jää odottamaan päätöstäsi.',
  quiet: (place: string, minutes: number): string =>
    `${place} on hiljentynyt: ei yhteyttä ${minutes} minuuttiin.`,
  stranded: 'Tätä peliä kirjattiin, mutta sitä ei enää lasketa',
};
