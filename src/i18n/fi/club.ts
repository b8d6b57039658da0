import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../club.ts';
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
  gaps: {
    newer: 'Osa tiedoista on uudemmasta Fifty-versiosta. Ne näkyvät vasta, kun päivität.',
    unavailable: 'Tallennustila ei vastaa, joten luvuista voi puuttua pelejä.',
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
};
