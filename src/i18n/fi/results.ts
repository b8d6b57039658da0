import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../en/results.ts';
import { formatList, formatNumber, plural } from '../format.ts';

const games = (count: number): string => plural(count, { one: '# peli', other: '# peliä' });

export const historyText: typeof english.historyText = {
  title: 'Historia',
  games,
  gamesHeading: 'Pelit',
  tally: 'Voitot',
  wins: (count: number): string => plural(count, { one: '# voitto', other: '# voittoa' }),
  empty: 'Tänään ei vielä pelejä',
  emptyHelp: 'Päättyneet pelit ja voittojen määrät näkyvät tässä.',
  play: 'Aloita peli',
  lastSession: (date: string): string => `Edellinen pelikerta: ${date}`,
  past: 'Aiemmat pelikerrat',
  noPast: 'Ei aiempia pelikertoja',
  noPastHelp:
    'Pelikerta tarkoittaa samalla kertaa pelattuja pelejä. Se siirtyy tänne, kun päätät sen tai kun kuuteen tuntiin ei ole pelattu.',
  sessionMissing: 'Pelikertaa ei löydy',
  sessionMissingHelp: 'Se ei ole tämän laitteen aiemmissa pelikerroissa.',
  allDeleted: 'Tämän pelikerran kaikki pelit on poistettu.',
  more: 'Näytä lisää',
  mostWins: (names: string, wins: string): string => `${names}: ${wins}`,
  open: 'Avaa',
  edit: 'Muokkaa',
  delete: 'Poista',
  deleted: 'Peli poistettu.',
  undo: 'Kumoa',
  incidents: 'Virheet, rangaistukset ja putoamiset',
  erasing:
    '”Säilytä seuran tulokset” ei ole käytössä: nämä pelit poistetaan, kun pelikerta päättyy tai selain suljetaan.',
  erasingSetting: 'Muuta',
  endSession: 'Päätä pelikerta',
  endTitle: 'Päätetäänkö pelikerta?',
  endAsk:
    'Voittojen lasku alkaa seuraavasta pelistä alusta. Säilytetäänkö nämä pelit aiemmissa pelikerroissa vai poistetaanko ne? Muita pelejä ei poisteta.',
  endKeeps:
    'Voittojen lasku alkaa seuraavasta pelistä alusta. Nämä pelit säilyvät historiassa ja aiemmissa pelikerroissa.',
  endErases:
    '”Säilytä seuran tulokset” ei ole käytössä, joten nämä päättyneet pelit poistetaan pysyvästi.',
  unfinishedStay: 'Keskeneräiset pelit säilyvät aina.',
  keepRecords: 'Säilytä pelit',
  eraseRecords: 'Poista pelit',
  endAndErase: 'Päätä ja poista',
  today: 'Tänään',
  allResults: 'Kaikki tulokset',
  earlier: 'Aiemmat',
  underWay: (done: number, total: number): string => `Käynnissä · pelattu ${done}/${total}`,
};

export const replayText: typeof english.replayText = {
  title: 'Uusinta',
  result: 'Tulos',
  watch: 'Katso alusta',
  openGame: 'Avaa',
  controls: 'Uusinnan ohjaimet',
  first: 'Alkuun',
  previous: 'Edellinen',
  play: 'Toista',
  pause: 'Tauko',
  next: 'Seuraava',
  last: 'Loppuun',
  speed: 'Nopeus',
  times: (speed: number): string => `${formatNumber(speed)}×`,
  timeline: 'Aikajana',
  start: 'Alku',
  position: (position: number, count: number, event: string): string =>
    `${position}/${count}: ${event}`,
};

const LINK_LIMIT = `${LIMITS.linkBytes / 1024 / 1024} Mt`;

export const shareText: typeof english.shareText = {
  title: 'Jaa tulokset',
  handOver: 'Siirrä tämä peli',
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
    return names.length === 2
      ? `${formatList(names)} jakavat päivän voiton`
      : 'Päivä päättyi tasan';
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
  handOverSteps: [
    'Tällä puhelimella: näytä koodi tai lähetä linkki ja lopeta kirjaaminen.',
    'Toisella puhelimella: skannaa tai avaa, tallenna ja jatka peliä.',
  ],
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
  willSave: (counts: string): string => `Tallennetaan: ${counts}.`,
  alreadyHere: (count) =>
    plural(count, {
      one: 'Tämä peli on jo tällä laitteella.',
      other: 'Nämä pelit ovat jo tällä laitteella.',
    }),
  deletedHere: (count) => `Niistä ${count} on poistettu täältä, eikä poistoa peruta.`,
  showSaved: 'Näytä historiassa',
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
    tooLarge: `Linkissä on liikaa tietoa: yli ${LINK_LIMIT}. Pyydä vähemmän pelejä kerrallaan.`,
    newer: 'Linkki on tehty uudemmalla Fifty-versiolla. Päivitä Fifty ja avaa linkki uudelleen.',
    notSaved: 'Tallennustila on täynnä tai ei toimi, joten pelejä ei voitu tallentaa.',
    changed: 'Laitteen pelit muuttuivat sillä välin. Yritä uudelleen.',
    deviceIsNewer: 'Laitteella on uudemman Fifty-version pelejä. Päivitä ensin Fifty.',
  },
  nothingChanged: 'Mitään ei muutettu.',
  saveToPlay: 'Tallenna peli, niin voit jatkaa sitä tällä puhelimella.',
};

export const mergeText: typeof english.mergeText = {
  whoIsWho: 'Kuka on kuka?',
  whoIsWhoHelp: 'Nämä pelaajat voivat olla sinulla jo. Fifty kysyy kerran ja muistaa vastauksen.',
  samePerson: 'Sama henkilö',
  sameAs: (name) => `Sama henkilö kuin ${name}`,
  yours: (name, games) => `Sinulla: ${name}, ${plural(games, { one: '# peli', other: '# peliä' })}`,
  somebodyElse: 'Joku muu',
  carryOn: 'Jatka',
  duplicates: 'Yksi peli vai kaksi?',
  duplicatesHelp:
    'Nämä pelit on ehkä tuotu taulukosta kummallekin laitteelle. Jos pelillä on kaksi tulosta, valitse oikea Historiassa.',
  here: 'Täällä',
  arriving: 'Tulossa',
  moreAlike: (count) =>
    `Lisäksi ${plural(count, { one: '# peli, jossa', other: '# peliä, joissa' })} on sama päivä, samat pelaajat ja sama tulos.`,
  oneGame: 'Yksi peli',
  twoGames: 'Kaksi peliä',
  restoreTitle: 'Palautetaanko varmuuskopio?',
  willRestore: (counts) => `Palautetaan: ${counts}.`,
  alsoNew: (players, tournaments) =>
    `Uutta täällä: ${plural(players, { one: '# pelaaja', other: '# pelaajaa' })}, ${plural(tournaments, { one: '# turnaus', other: '# turnausta' })}.`,
  bad: {
    damaged: (records) => `Vioittunut tässä varmuuskopiossa: ${records}.`,
    newer: (records) => `Vaatii Fiftyn uudemman version: ${records}.`,
  },
  badHelp:
    'Muut voidaan palauttaa. Se, mitä ei voi lukea, siirretään sivuun, ja voit ladata sen Asetuksista.',
  more: (count) => `${count} muuta`,
  restore: 'Palauta',
  restoreRest: 'Palauta muut',
  versions: 'Kaksi versiota samasta pelistä',
  versionsHelp:
    'Peli on kirjattu kahdessa paikassa eri tavoin. Valitse, mikä versio jää voimaan; muutkin säilytetään.',
  countsNow: 'Nyt voimassa',
  otherVersion: 'Toinen versio',
  firstDifference: (move) => `Ensimmäinen ero on vuorossa ${move}.`,
  sameMoves: 'Pelin kulku on sama. Tulos tai muut tiedot eroavat.',
  endsHere: 'Muuta ei ole kirjattu.',
  noMoves: 'Pelkkä tulos ilman pelin kulkua.',
  unrated: 'Ei Eloa',
  useVersion: 'Käytä tätä versiota',
  chosen: 'Tämä versio on nyt voimassa.',
};

interface MergeCounts {
  added: number;
  updated: number;
  unchanged: number;
  contested: readonly string[];
}

function describeMerge({ added, updated, unchanged, contested }: MergeCounts): string {
  return [
    plural(added, { one: '# uusi peli', other: '# uutta peliä' }),
    updated > 0 && plural(updated, { one: '# päivitetty', other: '# päivitettyä' }),
    unchanged > 0 && plural(unchanged, { other: '# jo tallessa' }),
    contested.length > 0 &&
      plural(contested.length, { other: '# kahtena versiona (valitse Historiassa)' }),
  ]
    .filter(Boolean)
    .join(', ');
}

export const settingsText: typeof english.settingsText = {
  title: 'Asetukset',
  theme: 'Teema',
  themeNotes: { ceviz: 'Pähkinäpuu, tumma', gece: 'Yö, tumma', yesim: 'Jade, aurinkoon' },
  language: 'Kieli',
  records: 'Tallennetut pelit',
  keepRecords: 'Säilytä seuran tulokset',
  keepOn: 'Kun pelikerta päättyy, pelit säilyvät aiemmissa pelikerroissa.',
  keepOff:
    'Päättyneet pelit poistetaan, kun pelikerta päättyy tai selain suljetaan. Keskeneräiset pelit ja aiemmat pelikerrat säilyvät.',
  backup: 'Varmuuskopio',
  backupHelp:
    'Pelisi ovat tallessa vain tällä laitteella. Palautettu varmuuskopio yhdistetään nykyisiin tietoihin.',
  saveBackup: 'Tallenna varmuuskopio',
  restore: 'Palauta varmuuskopio',
  restoring: 'Palautetaan…',
  describeMerge,
  restored: (counts: MergeCounts): string => `Palautettu: ${describeMerge(counts)}.`,
  restoredUnread: (count: number): string =>
    plural(count, {
      one: '# kohdetta ei voitu lukea, ja se siirrettiin sivuun.',
      other: '# kohdetta ei voitu lukea, ja ne siirrettiin sivuun.',
    }),
  problems: {
    empty: 'Tiedosto on tyhjä.',
    cutOff: 'Varmuuskopio on katkennut tai vioittunut. Kopioi tiedosto uudelleen.',
    notUtf8:
      'Toinen ohjelma on muuttanut varmuuskopiota (se ei ole enää UTF-8-muodossa), joten nimet näkyisivät väärin. Valitse tiedosto sellaisena kuin Fifty sen tallensi.',
    notABackup:
      'Tiedosto ei ole Fifty-varmuuskopio. Valitse .json-tiedosto sellaisena kuin Fifty sen tallensi.',
    newer: 'Varmuuskopio on uudemmasta Fifty-versiosta. Päivitä ensin Fifty.',
    tooLarge: `Tiedosto ylittää ${LIMITS.backupBytes / 1024 / 1024} Mt:n rajan.`,
    notSaved: 'Tallennustila on täynnä tai ei toimi, joten varmuuskopiota ei voitu palauttaa.',
    changed: 'Laitteen pelit muuttuivat sillä välin. Yritä uudelleen.',
    deviceIsNewer: 'Laitteella on uudemman Fifty-version pelejä. Päivitä ensin Fifty.',
  },
  nothingChanged: 'Mitään ei muutettu.',
  setAside: 'Sivuun siirretyt',
  setAsideHelp: 'Fifty ei pystynyt lukemaan näitä. Ne säilytetään täysin ennallaan.',
  downloadSetAside: 'Lataa ne',
  device: 'Tällä laitteella',
  offline: {
    ready: 'Toimii ilman verkkoa.',
    notYet: 'Ei toimi vielä ilman verkkoa. Pysy hetki verkossa.',
    insecure:
      'Tämä osoite käyttää pelkkää http:tä, joten Fifty avautuu vain, kun palvelimeen saa yhteyden. Asennus ja käyttö ilman verkkoa vaativat https:n.',
    refused:
      'Selain ei ole tallentanut Fiftyä käytettäväksi ilman verkkoa. Lataa sivu uudelleen verkossa, ei yksityisessä ikkunassa.',
  },
  installed: 'Asennettu sovelluksena.',
  install: 'Asenna Fifty',
  persistent: 'Selain ei poista pelejäsi vapauttaakseen tilaa.',
  notPersistent: 'Selain voi poistaa pelisi, jos tila käy vähiin.',
  protect: 'Suojaa pelini',
  protectRefused: 'Selain kieltäytyi. Yleensä auttaa, kun asennat sovelluksen. Ota varmuuskopio.',
  pages: {
    device: 'Tällä laitteella',
    sounds: 'Äänet ja muistutukset',
    club: 'Seuran nimi ja Elo',
    tournaments: 'Uudet turnaukset',
    pin: 'Järjestäjän PIN',
    spreadsheets: 'Taulukot',
  },
  allSettings: 'Kaikki asetukset',
};
