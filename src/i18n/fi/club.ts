import { BACKUP_DUE, type Bounds, RATING_BOUNDS } from '../../domain/club/limits.ts';
import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../en/club.ts';
import { plural } from '../format.ts';

const DEMO_ANIMALS = [
  'Saukko',
  'Ilves',
  'Haikara',
  'Mäyrä',
  'Kettu',
  'Hirvi',
  'Lunni',
  'Peippo',
  'Kärppä',
  'Siili',
];

export const clubText: typeof english.clubText = {
  title: 'Seura',
  sections: {
    rankings: 'Ranking',
    seasons: 'Kaudet',
    players: 'Pelaajat',
    results: 'Tulokset',
    activity: 'Tapahtumat',
    analytics: 'Tilastot',
  },
  record: 'Kirjaa tulos',
  night: 'Peli-ilta',
  game: 'Peli',
  back: 'Takaisin seuraan',
  loading: (percent: string): string => `Luetaan seuran pelejä… ${percent}`,
  incomplete: {
    newer: 'Osa tiedoista on uudemmasta Fifty-versiosta. Ne näkyvät vasta, kun päivität.',
    unavailable:
      'Selaimen tallennustila ei vastaa, joten pelejä voi puuttua. Lataa sivu uudelleen.',
  },
  empty: 'Seura syntyy ensimmäisestä pelistä',
  emptyHelp:
    'Jokainen loppuun pelattu peli lasketaan rankingiin, Elo-lukuihin ja paritilastoihin. Kaikki pysyy tällä laitteella.',
  play: 'Aloita peli',
  tryDemo: 'Kokeile demoseuraa',
  addingDemo: 'Luodaan demoa…',
  demoNames: DEMO_ANIMALS.map((animal) => `Demo ${animal}`),
  demoNotice: 'Demoseura: Demo-pelaajat ja heidän pelinsä ovat keksittyjä.',
  removeDemo: 'Poista demo',
  demoFailed: 'Tallennustila on täynnä tai ei toimi, joten mitään ei muutettu.',
  backupDue: (count: number): string =>
    plural(count, {
      one: '# tulos on varmuuskopioimatta.',
      other: '# tulosta on varmuuskopioimatta.',
    }),
  later: 'Myöhemmin',
  forgotten: (count: number): string =>
    plural(count, {
      one: '# peli on jäänyt kesken, eikä sitä vielä lasketa mihinkään.',
      other: '# peliä on jäänyt kesken, eikä niitä vielä lasketa mihinkään.',
    }),
  openForgotten: 'Avaa',
  search: 'Hae',
  nobodyFound: 'Ketään ei löytynyt',
  nobodyFoundHelp: 'Kokeile toista kirjoitusasua tai muuta rajauksia.',
  noGames: (game: string): string => `${game}: ei vielä päättyneitä pelejä`,
  noGamesHelp: 'Pelaa peli loppuun tai kirjaa tulos.',
  noRatedGames: 'Ei vielä Elo-pelejä.',
  unknownPlayer: 'Tuntematon pelaaja',
  side: (names: readonly string[]): string => names.join(' & '),
  games: (count: number): string => plural(count, { one: '# peli', other: '# peliä' }),
  statuses: { active: 'Aktiivinen', archived: 'Arkistoitu', deleted: 'Poistettu' },
  standings: {
    unrated: 'Ei Eloa',
    forfeited: 'Luovutus',
    abandoned: 'Hylätty',
    void: 'Mitätöity',
  },
  columns: {
    rank: 'Sija',
    name: 'Nimi',
    elo: 'Elo',
    wins: 'Voitot',
    winRate: 'Voitto-%',
    games: 'Pelit',
    trend: 'Vire',
    change: 'Elo-muutos',
    lastPlayed: 'Viimeksi',
    date: 'Päivä',
  },
  nameProblems: {
    empty: 'Kirjoita ensin nimi.',
    tooLong: `Nimessä voi olla enintään ${LIMITS.nameLength} merkkiä.`,
    duplicate: 'Seurassa on jo tämänniminen pelaaja.',
  },
  ratingChanges: 'Elo-muutokset',
};

export const rankingsText: typeof english.rankingsText = {
  period: 'Jakso',
  periods: {
    all: 'Koko ajalta',
    month: '30 viime päivää',
    quarter: '90 viime päivää',
    year: 'Tämä vuosi',
    lastYear: 'Viime vuosi',
    custom: 'Oma jakso',
  },
  from: 'Alku',
  to: 'Loppu',
  backwards: 'Alku on lopun jälkeen, joten jaksolla ei ole pelejä.',
  minGames: 'Pelejä vähintään',
  atLeast: (count: number): string => `${count}+ peliä`,
  rankedBy: (column: string): string => `Järjestysperuste: ${column}.`,
  unranked: 'Sijoitukseen tarvitaan yksi Elo-peli.',
  inPeriod: 'Elo on jakson lopun tilanteen mukainen.',
  filters: 'Suodattimet:',
  order: 'Järjestys',
  by: (column: string): string => `Peruste: ${column}`,
};

export const namesText: typeof english.namesText = {
  who: (name: string): string => `Kuka on ”${name}”?`,
  takenAs: (typed: string, name: string): string => `”${typed}” on ${name}.`,
  somebodyNew: 'Uusi pelaaja',
  somebodyElse: 'Joku muu',
  formerly: (names: string): string => `Aiemmin ${names}`,
  lastPlayed: (date: string, others: string): string => `Viimeksi ${date}, mukana ${others}`,
  joined: (date: string): string => `Lisätty ${date}, ei vielä pelejä`,
  nowCalled: (typed: string, names: string): string =>
    `”${typed}” on jo seurassa nimellä ${names}.`,
  addAnother: 'Lisää toinen samanniminen',
  shareName: 'He ovat eri henkilöt',
};

const players = (count: number): string => plural(count, { one: '# pelaaja', other: '# pelaajaa' });

export const playersText: typeof english.playersText = {
  add: 'Lisää pelaaja',
  name: 'Nimi',
  added: (name: string): string => `${name} lisätty.`,
  nobodyYet: 'Lisää pelaajat tässä tai ala vain pelata: jokainen pelannut liittyy seuraan.',
  show: 'Näytä',
  everybody: 'Kaikki',
  select: 'Valitse',
  selectOne: (name: string): string => `Valitse ${name}`,
  selected: (count: number): string => `${count} valittu`,
  selectAll: 'Valitse kaikki',
  clear: 'Tyhjennä',
  manage: 'Hallitse',
  manageOne: (name: string): string => `Hallitse: ${name}`,
  players,
  save: 'Tallenna',
  rename: 'Vaihda nimi',
  renameHelp: 'Nimi vaihtuu kaikissa peleissä.',
  renameOne: (name: string): string => `Vaihda nimi: ${name}`,
  nameTaken: 'Seurassa on jo tämänniminen pelaaja. Jos kyse on samasta henkilöstä, yhdistä heidät.',
  archive: 'Arkistoi',
  archiveHelp: 'Pois rankingista ja peli-illoista. Pelit lasketaan yhä.',
  archived: (count: number): string => `${players(count)} arkistoitu.`,
  reinstate: 'Aktivoi',
  reinstateHelp: 'Takaisin rankingiin ja peli-iltoihin.',
  seed: 'Aseta alku-Elo',
  seedHelp: 'Kaikki Elo-luvut lasketaan sen pohjalta uudelleen.',
  seedLabel: 'Alku-Elo',
  seedFor: (who: string, start: number): string =>
    `Valittuna ${who}. Tyhjä kenttä tarkoittaa seuran oletusta ${start}.`,
  badSeed: `Elo-luku on kokonaisluku väliltä ${RATING_BOUNDS.min}–${RATING_BOUNDS.max}.`,
  seeded: 'Alku-Elo asetettu.',
  merge: 'Yhdistä',
  mergeHelp: 'Kun sama henkilö on mukana kahdella nimellä.',
  mergeOne: (name: string): string => `Yhdistä ${name}`,
  mergeInto: 'Pelaajaan',
  choose: 'Valitse pelaaja',
  mergeEffect: (name: string): string =>
    `Valitsemasi pelaaja pitää nimensä ja saa pelit, jotka ${name} on pelannut. Voit erottaa heidät myöhemmin.`,
  mergeProblems: {
    samePlayer: 'Valitse pelaaja, johon yhdistetään.',
    demo: 'Demopelaajaa ei voi yhdistää oikeaan pelaajaan.',
  },
  met: (a: string, b: string, date: string): string =>
    `${a} ja ${b} pelasivat samassa pelissä ${date}, joten he eivät voi olla sama henkilö. Jos tulos on väärin, korjaa se ensin.`,
  merged: (name: string, into: string): string => `${name} yhdistetty pelaajaan ${into}.`,
  separate: (name: string): string => `Erota ${name} erilliseksi`,
  separateHelp: 'Kumoaa yhdistämisen.',
  delete: 'Poista',
  deleteHelp: 'Vastustajien pelit ja Elo-luvut säilyvät.',
  deleteOne: (name: string): string => `Poistetaanko ${name}?`,
  deleteEffect:
    'Pelaaja poistuu seurasta, ja nimi vapautuu. Pelit säilyvät ennallaan, joten muiden historia ja Elo-luvut eivät muutu. Voit palauttaa pelaajan kohdasta ”Poistettu”.',
  restore: 'Palauta',
  restoreHelp: 'Kaikkine peleineen.',
  look: 'Väri ja kuva',
  lookHelp: 'Väri sekä emoji tai kuva.',
};

export const profileText: typeof english.profileText = {
  missing: 'Pelaajaa ei löydy',
  missingHelp: 'Tämän laitteen seurassa ei ole tällaista pelaajaa.',
  since: (date: string): string => `Jäsen ${date} alkaen`,
  manage: 'Hallitse',
  overLast: (count: number): string =>
    plural(count, { one: 'viime Elo-pelissä', other: '# viime Elo-pelissä' }),
  wins: (count: number): string => plural(count, { one: '# voitto', other: '# voittoa' }),
  ofThemRated: (count: number): string =>
    plural(count, { one: '# Elo-peli', other: '# Elo-peliä' }),
  outOf: (count: number): string => `${count} pelaajasta`,
  rating: 'Elo-luku',
  chart: (from: string, to: string, games: string): string =>
    `Elo alussa ${from} ja lopussa ${to}, ${games}`,
  history: 'Elo-luku kunkin pelin jälkeen',
  figures: (game: string): string => `${game}-tilastot`,
  figuresHelp: 'Päättyneistä peleistä, jotka on kirjattu vuoro vuorolta.',
  partners: 'Parit',
  partner: 'Pari',
  noPartners: 'Parit näkyvät, kun on pelattu joukkueina.',
  rivals: 'Keskinäiset pelit',
  opponent: 'Vastustaja',
  ahead: 'Edellä',
  level: 'Tasan',
  behind: 'Jäljessä',
  recent: 'Viimeisimmät pelit',
  won: 'Voitto',
  drew: 'Tasapeli',
  lost: 'Tappio',
  placed: (place: number, sides: number): string => `Sija ${place}/${sides}`,
  played: 'Pelasi',
  withPartners: (result: string, partners: string): string => `${result}, mukana ${partners}`,
};

export const resultText: typeof english.resultText = {
  none: (game: string): string => `Ei vielä ${game}-tuloksia`,
  edit: 'Muokkaa tulosta',
  editOne: (result: string): string => `Muokkaa: ${result}`,
  side: (side: number): string => `Joukkue ${side}`,
  player: (number: number): string => `Pelaaja ${number}`,
  seat: (side: string, seat: number): string => `${side}, pelaaja ${seat}`,
  scoreOf: (side: string): string => `Pisteet: ${side}`,
  placeOf: (side: string): string => `Sija: ${side}`,
  place: (place: number): string => `${place}.`,
  placed: (place: number): string => `Sija ${place}`,
  counts: { sides: 'Pelaajia tai joukkueita', players: 'Joukkueen koko', sets: 'Eriä' },
  fewer: (what: string): string => `${what}: vähennä`,
  more: (what: string): string => `${what}: lisää`,
  byHand: 'Aseta sijat käsin',
  date: 'Päivä',
  time: 'Aika',
  newPlayers: (names: string): string => `Uutena seuraan: ${names}`,
  save: 'Tallenna tulos',
  saved: 'Tulos tallennettu.',
  unchanged: 'Mitään ei muutettu.',
  delete: 'Poista tulos',
  deleted: 'Tulos poistettu. Voit palauttaa sen Tapahtumista.',
  played:
    'Tämä peli kirjattiin vuoro vuorolta. Jos muutat pisteitä tässä, ne ovat voimassa vuorojen sijaan.',
  correctMove: 'Korjaa kirjaus',
  unfinished: 'Pelillä ei ole vielä tulosta',
  unfinishedHelp: 'Pelaa se ensin loppuun tai hylkää se.',
  badScore: (max: number): string => `Pisteiden on oltava kokonaislukuja väliltä 0–${max}.`,
  tooMuch: (most: number): string => `Pisteiden summa voi olla enintään ${most}.`,
  problems: {
    empty: 'Pelaajan nimi puuttuu.',
    tooLong: `Nimessä voi olla enintään ${LIMITS.nameLength} merkkiä.`,
    duplicate: 'Sama pelaaja on tuloksessa kahdesti.',
    tie: 'Peli ei voi päättyä tasan näillä pisteillä. Tarkista ne tai aseta sijat käsin.',
    badDate: 'Anna päivä ja kellonaika, aikaisintaan vuodelta 1970.',
    future: 'Päivä on tulevaisuudessa.',
    futureTime: 'Tuo kellonaika on tänään vasta tulossa.',
    skippedTime: 'Tuota kellonaikaa ei sinä päivänä ollut: kelloja siirrettiin eteenpäin.',
    samePerson: 'Kaksi näistä nimistä on yhdistetty samaksi pelaajaksi.',
    impossible: 'Tätä peliä ei voi pelata näillä kokoonpanoilla.',
    changedElsewhere:
      'Tulosta on sillä välin muutettu toisessa välilehdessä. Lataa sivu uudelleen ja muokkaa sitten.',
  },
  anyGame: 'Kaikki pelit',
};

export const activityText: typeof english.activityText = {
  result: (game: string, note?: string): string => `${game}-tulos${note ? ` · ${note}` : ''}`,
  revisions: {
    edited: 'Tulosta muokattu',
    reopened: 'Peli avattu uudelleen',
    deleted: 'Tulos poistettu',
    restored: 'Tulos palautettu',
  },
  aspects: { places: 'sijat', players: 'pelaajat', date: 'päivä', rated: 'vaikutus Elo-lukuihin' },
  scoreChange: (before: string, after: string): string => `pisteet ${before} → ${after}`,
  changed: (revision: string, what: string): string => `${revision}: ${what}`,
  player: {
    created: (name: string): string => `${name} liittyi seuraan`,
    archived: (name: string): string => `${name} arkistoitiin`,
    reinstated: (name: string): string => `${name} on taas aktiivinen`,
    deleted: (name: string): string => `${name} poistettiin`,
    restored: (name: string): string => `${name} palautettiin`,
    separated: (name: string): string => `${name} on taas erillinen pelaaja`,
  },
  renamed: (name: string, to: string): string => `${name} on nyt nimeltään ${to}`,
  merged: (name: string, into: string): string => `${name} yhdistettiin pelaajaan ${into}`,
  seeded: (name: string, game: string, rating: number | null): string =>
    `${name}: alku-Elo pelissä ${game} on ${rating ?? 'seuran oletus'}`,
  named: (name: string): string =>
    name ? `Seuran nimeksi tuli ${name}` : 'Seuran nimi poistettiin',
  startSet: (rating: number): string => `Alku-Elo on nyt ${rating}`,
  kSet: (k: number): string => `Elon K-kerroin on nyt ${k}`,
  tournamentDefaultsSet: 'Turnausten oletuksia muutettu',
  partnershipsSet: (tracked: boolean): string =>
    `Parien seuranta ${tracked ? 'otettiin käyttöön' : 'poistettiin käytöstä'}`,
  imported: (file: string): string => `Tuotu: ${file}`,
  importUndone: (file: string): string => `Tuotu ja kumottu: ${file}`,
};

export const analyticsText: typeof english.analyticsText = {
  print: 'Tulosta raportti',
  report: (date: string): string => `Seuran raportti, ${date}`,
  distribution: 'Elo-jakauma',
  distributionChart: 'Pelaajien määrä kullakin Elo-välillä',
  distributionHelp:
    'Aktiivisten pelaajien määrä kullakin Elo-välillä. Pylvään alla on välin alaraja.',
  band: (from: number, to: number): string => `${from}–${to}`,
  players: 'Pelaajia',
  heatmap: 'Pelit päivittäin',
  heatmapChart: (games: string, from: string, to: string): string =>
    `${games} ajalla ${from}–${to}`,
  onDay: (date: string, games: string): string => `${date}: ${games}`,
  network: 'Parit',
  networkChart: 'Kuka on pelannut kenenkin kanssa',
  networkHelp:
    'Mitä paksumpi viiva, sitä enemmän yhteisiä pelejä. Katkoviiva: pari voittaa alle puolet peleistään.',
  strongest: (count: number): string =>
    `Kuvassa on ${count} pelaajaa, joilla on vakiintuneimmat parit.`,
  pairsPrinted: (count: number, of: number): string =>
    `Luettelossa on ${count} yleisintä paria (yhteensä ${of}).`,
  noPairs: 'Parit näkyvät, kun on pelattu joukkueina.',
  pair: 'Pari',
};

export const clubSettingsText: typeof english.clubSettingsText = {
  club: 'Seura',
  name: 'Seuran nimi',
  start: 'Alku-Elo',
  k: 'Suurin muutos (K)',
  eloHelp:
    'K on suurin muutos, jonka yksi peli voi tehdä Elo-lukuun. Jos muutat näitä, kaikki pelit lasketaan uudelleen.',
  save: 'Tallenna seuran asetukset',
  unsaved: 'Näitä muutoksia ei ole vielä tallennettu.',
  discard: 'Hylkää',
  saved: 'Seuran asetukset tallennettu.',
  tooLong: `Seuran nimessä voi olla enintään ${LIMITS.nameLength} merkkiä.`,
  outOfBounds: (what: string, { min, max }: Bounds): string =>
    `${what}: anna kokonaisluku väliltä ${min}–${max}.`,
  newer:
    'Seuran asetukset ovat uudemmasta Fifty-versiosta. Päivitä Fifty, niin voit muuttaa niitä.',
  partnerships: 'Seuraa pareja',
  partnershipsHelp: 'Näyttää parit profiileissa ja tilastoissa.',
  alerts: 'Äänet ja muistutukset',
  switches: {
    sounds: { label: 'Äänet', help: 'Merkkiääni kirjauksesta ja sävelmä voitosta.' },
    'remind-backup': {
      label: 'Muistuta varmuuskopiosta',
      help: `Seura-sivulla, kun ${BACKUP_DUE.results} tulosta tai ${BACKUP_DUE.days} päivää on kertynyt ilman varmuuskopiota. Harjoittelussa ${BACKUP_DUE.days} päivän jälkeen.`,
    },
    'remind-unfinished': {
      label: 'Muistuta kesken jääneestä pelistä',
      help: 'Seura-sivulla, kun peli on ollut kesken vuorokauden.',
    },
  },
};
