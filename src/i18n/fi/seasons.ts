import type * as english from '../en/seasons.ts';
import { plural } from '../format.ts';

export const seasonText: typeof english.seasonText = {
  season: 'Kausi',
  all: 'Kaikki kaudet',
  add: 'Uusi kausi',
  create: 'Luo',
  edit: 'Muokkaa kautta',
  empty: 'Ei vielä kausia',
  emptyHelp:
    'Kausi laskee yhteen kahden päivän väliset kilpailut tai pelit, ja sen voittaja on mestari.',
  missing: 'Kautta ei löydy',
  missingHelp: 'Se on ehkä poistettu, tai se kuuluu toiselle seuralle.',
  current: 'Nyt ja seuraavaksi',
  pastChampions: 'Aiemmat mestarit',
  phases: {
    upcoming: 'Ei alkanut',
    running: 'Käynnissä',
    waiting: 'Odottaa kilpailua',
    over: 'Päättynyt',
  },
  waitingHelp: 'Jokin kilpailu on kesken. Mestari nimetään, kun se päättyy tai jätetään pois.',
  champions: (count: number): string => plural(count, { one: 'Mestari', other: 'Mestarit' }),
  championOf: (season: string): string => `Mestari: ${season}`,
  wonBy: (names: string, season: string): string => `${season}: mestari ${names}`,
  leading: (names: string): string => `Kärjessä: ${names}`,
  noChampion: 'Ei mestaria',
  points: (points: number): string => plural(points, { one: '# piste', other: '# pistettä' }),
  yours: 'Sinun kautesi',
  table: 'Kauden taulukko',
  columns: {
    points: 'Pisteet',
    events: 'Kilpailut',
    places: 'Sijat',
    draws: 'Tasan',
    losses: 'Tappiot',
  },
  noRows: 'Kenelläkään ei ole vielä pisteitä',
  noRowsHelp: {
    events:
      'Jokainen tämän pelin turnaus näiden päivien välillä antaa pisteitä, kun se on päättynyt.',
    matches: 'Jokainen näiden päivien välillä loppuun pelattu peli antaa pisteitä.',
  },
  placePoints: (places: string, others: number): string =>
    `Pisteet sijoittain: ${places}, ja muille ${others} osallistumisesta.`,
  bestCount: (count: number): string =>
    `Laskettavia tuloksia: ${count} parasta. Muut ovat sulkeissa.`,
  matchPoints: (win: number, draw: number, loss: number): string =>
    `Voitosta saa ${win}, tasapelistä ${draw} ja tappiosta ${loss}.`,
  ties: {
    events: 'Tasapisteissä ratkaisee voittojen määrä, sitten kakkossijojen ja niin edelleen.',
    matches: 'Tasapisteissä ratkaisee voittojen määrä ja sitten pienempi pelimäärä.',
  },
  counts: (event: string): string => `Lasketaan mukaan: ${event}`,
  countsHelp: 'Poista valinta, jos kilpailua ei lasketa taulukkoon.',
  leftOut: 'Ei lasketa',
  notYet: 'Lasketaan, kun se päättyy',
  rankings: 'Kauden ranking',
  share: 'Jaa',
  print: 'Tulosta',
  export: 'Tallenna CSV',
  from: 'Ensimmäinen päivä',
  to: 'Viimeinen päivä',
  source: 'Taulukon perusta',
  sources: {
    events: 'Sijoitukset kilpailuissa',
    matches: 'Voitetut pelit',
  },
  sourceHelp: {
    events: 'Turnaukset, liigat ja seuraillat antavat pisteitä sijoituksen mukaan.',
    matches: 'Jokainen peli lasketaan, myös kilpailujen ulkopuolella.',
  },
  more: 'Pisteet ja aikavyöhyke',
  places: 'Pisteet sijoittain ensimmäisestä alkaen',
  numbers: {
    takingPart: 'Pisteet osallistumisesta',
    best: 'Laskettavat parhaat tulokset',
    win: 'Pisteet voitosta',
    draw: 'Pisteet tasapelistä',
    loss: 'Pisteet tappiosta',
  },
  allResults: 'kaikki',
  zone: 'Aikavyöhyke',
  zoneHelp: 'Kausi alkaa ja päättyy sen keskiyöllä kaikissa puhelimissa.',
  problems: {
    badName: (most: number): string => `Nimessä voi olla enintään ${most} merkkiä.`,
    badDate: (): string => `Anna ensimmäinen ja viimeinen päivä vuodesta 1970 alkaen.`,
    backwards: (): string => `Viimeinen päivä on ennen ensimmäistä.`,
    badPlaces: (most: number, places: number): string =>
      `Luettele kokonaislukuja 0–${most} enintään ${places} sijalle, esimerkiksi 10, 6, 4.`,
    badPoints: (most: number): string => `Pisteet ovat kokonaislukuja 0–${most}.`,
    badBest: (most: number): string =>
      `Laskettavia tuloksia voi olla 1–${most}. Tyhjä kenttä tarkoittaa kaikkia.`,
    rising: (): string => `Huonompi tulos ei voi antaa enemmän pisteitä kuin parempi.`,
  },
  remove: 'Poista kausi',
  deleted: 'Poistetut kaudet',
  deletedHelp: 'Sen pelit ja kilpailut säilyvät.',
  changes: {
    seasonAdded: (name: string): string => `Kausi lisätty: ${name}`,
    seasonAmended: (name: string): string => `Kautta muutettu: ${name}`,
    seasonEventSet: (name: string): string => `Laskettavia kilpailuja muutettu: ${name}`,
    seasonDeleted: (name: string): string => `Kausi poistettu: ${name}`,
    seasonRestored: (name: string): string => `Kausi palautettu: ${name}`,
  },
  noGames: (season: string): string => `Ei pelejä: ${season}`,
  noGamesHelp: 'Valitse toinen kausi tai koko historia.',
};
