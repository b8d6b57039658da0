import { RATING_BOUNDS } from '../../domain/club/limits.ts';
import type * as english from '../club-players.ts';
import { plural } from '../format.ts';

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
};
