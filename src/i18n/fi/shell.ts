import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../en/shell.ts';

const KIND_WORDS: Record<string, string> = {
  match: 'peli',
  player: 'pelaaja',
  session: 'pelikerta',
  index: 'peliluettelo',
  tournament: 'turnaus',
  practice: 'harjoitus',
  import: 'tuonti',
  rules: 'omat säännöt',
  club: 'seura',
};

/** `match:k3x9` is "peli k3x9". */
function recordName(key: string): string {
  const [kind = '', ...id] = key.split(':');
  return [KIND_WORDS[kind] ?? kind, ...id].join(' ');
}

const others = (count: number): string => `${count} ${count === 1 ? 'muu' : 'muuta'}`;

export const shellText: typeof english.shellText = {
  appName: 'Fifty',
  pageTitle: (page: string): string => `${page} · Fifty`,
  navigation: 'Päävalikko',
  play: 'Pelaa',
  history: 'Historia',
  club: 'Seura',
  tournaments: 'Turnaukset',
  settings: 'Asetukset',
  newGame: 'Uusi peli',
  close: 'Sulje',
  cancel: 'Peruuta',
  dismiss: 'Ohita',
  download: 'Lataa',
  theme: 'Teema',
  themes: { ceviz: 'Ceviz', gece: 'Gece', yesim: 'Yeşim' },
  notSaved: {
    failing: 'Ei tallennettu: tallennustila ei toimi. Jatka peliä; Fifty yrittää yhä.',
    newer: 'Ei tallennettu: laitteen pelit ovat uudemmasta versiosta. Päivitä Fifty.',
  },
  saveBackup: 'Varmuuskopioi',
  partialBackup:
    'Tallennettuja pelejä ei voitu lukea, joten varmuuskopiossa ovat vain nyt avoinna olevat.',
  fileFailed: 'Tiedostoa ei voitu luoda. Lataa Fifty uudelleen ja yritä sitten.',
  recordName,
  setAside: (keys: readonly string[]): string =>
    `Vioittunut ja siirretty sivuun: ${keys.slice(0, 3).map(recordName).join(', ')}${keys.length > 3 ? ` ja ${others(keys.length - 3)}` : ''}.`,
  repairing: 'Tallennettuja pelejä päivitetään. Tämä tehdään vain kerran.',
  contested: 'Peli on kirjattu kahdella tavalla. Valitse, kumpi pätee.',
  compare: 'Vertaa',
  staleTap: 'Napautusta ei kirjattu: peli oli muuttunut toisessa välilehdessä. Yritä uudelleen.',
  updateReady: 'Uusi Fifty-versio on valmiina.',
  update: 'Päivitä',
  home: 'Takaisin etusivulle',
  notFound: 'Sivua ei löydy',
  notFoundHelp: 'Tässä osoitteessa ei ole mitään. Pelisi ovat tallessa.',
  broken: 'Näkymä ei auennut',
  brokenHelp:
    'Fifty on ehkä juuri päivittynyt, tai sen ensimmäinen lataus jäi kesken. Pelisi ovat tallessa.',
  reload: 'Lataa uudelleen',
};

export const lobbyText: typeof english.lobbyText = {
  heading: 'Ketkä pelaavat?',
  playerName: 'Pelaajan nimi',
  addPlayer: 'Lisää pelaaja',
  problems: {
    empty: (): string => 'Kirjoita ensin nimi.',
    duplicate: (name: string): string => `${name} on jo mukana. Erota kaimat lisäämällä kirjain.`,
    tooLong: (): string => `Nimessä voi olla enintään ${LIMITS.nameLength} merkkiä.`,
    full: (_name: string, limit: number): string => `Pelissä voi olla enintään ${limit} pelaajaa.`,
  },
  roster: 'Pelijärjestys',
  rename: (name: string): string => `Vaihda nimi: ${name}`,
  newName: (name: string): string => `Uusi nimi pelaajalle ${name}`,
  saveName: 'Tallenna nimi',
  remove: (name: string): string => `Poista ${name}`,
  move: (name: string): string => `Siirrä ${name}`,
  moveHelp: 'Vedä, nosta napauttamalla tai käytä nuolinäppäimiä',
  moved: (name: string, place: number): string => `${name} on nyt paikalla ${place}`,
  recent: 'Viimeksi pelanneet',
  addRecent: (name: string): string => `Lisää ${name}`,
  shuffle: 'Sekoita',
  lowestFirst: 'Pienin tulos ensin',
  intro: 'Kaada numerokeiloja ja kerää tasan 50 pistettä. Jos menet yli, putoat 25:een.',
  gameNames: {},
  usualGame: 'Mölkky · Pihapeli',
  change: 'Muuta',
  practise: 'Harjoittele yksin',
  rulesLink: 'Säännöt ja keilojen asettelu',
  otherRulesLink: 'Säännöt',
  start: 'Aloita peli',
  needTwo: 'Lisää ensin vähintään kaksi pelaajaa.',
  startFailed: 'Peliä ei voitu ladata. Yhdistä verkkoon ja lataa Fifty uudelleen.',
  installInvite: 'Lisää Fifty aloitusnäytölle. Se toimii ilman verkkoa.',
  install: 'Asenna',
  undo: 'Kumoa',
  removed: (name: string): string => `${name} poistettiin.`,
  unanswered: (name: string): string => `Kerro ensin, kuka ”${name}” on.`,
  games: 'Valitse peli',
  pitches: {
    molkky: 'Ensin tasan 50:een',
    euchre: 'Kaksi paria, viisi tikkiä',
    kocurme: 'Kylvä kivet, täytä varasto',
  },
  offline: 'Laskee pisteet ilman verkkoa',
  addList: (count: number): string => `Lisää ${count} pelaajaa`,
  morePlayers: (count: number): string => `${count} muuta`,
  clear: 'Tyhjennä',
  cleared: 'Pelaajalista tyhjennettiin.',
  lookOf: (name: string): string => `Väri ja kuva: ${name}`,
};
