import { LIMITS } from '../../domain/core/limits.ts';
import { formatList, plural } from '../format.ts';
import type * as english from '../share.ts';

const LINK_LIMIT = `${LIMITS.linkBytes / 1024 / 1024} Mt`;

export const shareText: typeof english.shareText = {
  title: 'Jaa tulokset',
  handOver: 'Siirrä tämä peli',
  handOverHelp: 'Avaa linkki toisella puhelimella ja valitse Tallenna. Peli jatkuu siellä tästä.',
  preview: (headline: string): string => `Tuloskuva: ${headline}`,
  drawing: 'Piirretään kuvaa…',
  cardFailed: 'Selain ei voinut piirtää kuvaa. Linkki ja teksti toimivat silti.',
  sendImage: 'Lähetä kuva',
  downloadImage: 'Lataa kuva',
  downloaded: 'Kuva on latauksissasi.',
  copyLink: 'Kopioi linkki',
  sendLink: 'Lähetä linkki',
  copyText: 'Kopioi teksti',
  linkCopied: 'Linkki kopioitu.',
  textCopied: 'Teksti kopioitu.',
  copyByHand: 'Selain esti kopioinnin. Kopioi tästä:',
  showQr: 'QR-koodi',
  showCard: 'Tuloskuva',
  qr: 'Linkin QR-koodi',
  noQr: 'Liikaa pelejä QR-koodiin. Lähetä linkki tai jaa peli kerrallaan.',
  noLink: `Liikaa pelejä linkkiin, johon mahtuu ${LINK_LIMIT}. Jaa peli kerrallaan.`,
  print: 'Tulosta pistekortti',

  dayWinners: (names: readonly string[]): string => {
    if (names.length === 1) return `${names[0]} on päivän voittaja`;
    return names.length === 2 ? `${formatList(names)} jakavat päivän voiton` : 'Tasainen päivä';
  },
  likewise: (feat: string, others: readonly string[]): string =>
    `${feat}, samoin ${formatList(others)}`,
  contents: 'Mitä jaetaan',
  inLink:
    'Linkissä on lisäksi jokainen vuoro kellonaikoineen sekä virheet ja rangaistukset syineen.',
  standings: 'Tilanne',
  games: 'Pelit',
  winsOf: (wins: number, games: number): string => `${wins}/${games}`,
  winsCaption: 'voittoa',
  more: (count: number): string => plural(count, { one: '+# muu', other: '+# muuta' }),
  footer: 'Pisteet laski Fifty',
};

export const receiveText: typeof english.receiveText = {
  paste: 'Liitä jaettu linkki',
  pasteHelp:
    'Kopioi linkki viestistä ja liitä se tähän. Mitään ei tallenneta, ennen kuin valitset Tallenna.',
  link: 'Jaettu linkki',
  open: 'Avaa linkki',
  pasteFirst: 'Liitä ensin linkki.',
  title: 'Jaetut pelit',
  notStored: 'Pelit ovat tällä laitteella vasta, kun tallennat ne.',
  inSafari:
    'Onko Fifty Koti-valikossasi? Se ei näe Safarin tallentamia pelejä. Kopioi tämä linkki ja liitä se sovelluksen Historiassa.',
  back: 'Takaisin',
  save: 'Tallenna',
  saveTitle: 'Tallennetaanko pelit?',
  willSave: (counts: string): string => `Tallennuksen tulos: ${counts}.`,
  alreadyHere: (count) =>
    plural(count, {
      one: 'Tämä peli on jo tällä laitteella.',
      other: 'Nämä pelit ovat jo tällä laitteella.',
    }),
  deletedHere: (count) => `Niistä ${count} on poistettu täältä, eikä poistoa peruta.`,
  showSaved: 'Tallennettu: näytä',
  addToToday: 'Lisää tämän päivän historiaan',
  addToTodayHelp: 'Muuten ne menevät aiempiin pelikertoihin pelipäivänsä mukaan.',
  confirm: (count: number): string =>
    plural(count, { one: 'Tallenna # peli', other: 'Tallenna # peliä' }),
  saved: (counts: string): string => `Tallennettu: ${counts}.`,
  cannotOpen: 'Linkkiä ei voi avata',
  problems: {
    notALink: 'Tämä ei ole linkki jaettuihin peleihin. Siinä pitäisi lukea ”/shared#”.',
    cutOff: 'Linkki on katkennut: loppu puuttuu. Pyydä se uudelleen ja kopioi se kokonaan.',
    altered: 'Linkki on muuttunut tai vioittunut matkalla. Pyydä se uudelleen.',
    tooLarge: `Linkki on liian suuri: purettuna yli ${LINK_LIMIT}.`,
    newer: 'Linkki on tehty uudemmalla Fifty-versiolla. Päivitä Fifty ja avaa linkki uudelleen.',
    notSaved: 'Tallennustila on täynnä tai ei toimi, joten pelejä ei voitu tallentaa.',
    changed: 'Laitteen pelit muuttuivat sillä välin. Yritä uudelleen.',
    deviceIsNewer: 'Laitteella on uudemman Fifty-version pelejä. Päivitä ensin Fifty.',
  },
  nothingChanged: 'Mitään ei muutettu.',
};
