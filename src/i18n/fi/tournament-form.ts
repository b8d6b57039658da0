import { LIMITS } from '../../domain/core/limits.ts';
import { plural } from '../format.ts';
import type * as english from '../tournament-form.ts';

interface Range {
  min: number;
  max: number;
}

export const tournamentFormText: typeof english.tournamentFormText = {
  title: 'Uusi turnaus',
  create: 'Luo',
  copyOf: (name: string): string => `${name} (kopio)`,
  name: 'Nimi',
  namePlaceholder: 'Kesäkisat',
  nameProblems: {
    empty: 'Anna turnaukselle nimi.',
    tooLong: `Nimessä voi olla enintään ${LIMITS.nameLength} merkkiä.`,
    duplicate: 'Nimi on jo toisella joukkueella.',
  },
  format: 'Pelitapa',
  formatHelp: {
    roundRobin: 'Kaikki kohtaavat kaikki.',
    singleElimination: 'Yksi tappio pudottaa.',
    doubleElimination: 'Kaksi tappiota pudottaa.',
    swiss:
      'Kukaan ei putoa, ja tasapisteissä olevat kohtaavat. Kun väkeä on paljon ja aikaa vähän.',
    rotating: 'Kaksi kahta vastaan, joka kierroksella uusi pari ja henkilökohtainen taulukko.',
    groups: 'Ensin sarja joka lohkossa, sitten parhaiden pudotuspelit.',
  },
  noPairs: (game: string): string => `${game} ei ole paripeli, joten parit eivät voi vaihtua.`,
  game: 'Peli',
  rules: 'Säännöt',
  groupRules: 'Lohkovaiheen säännöt',
  knockoutRules: 'Pudotuspelien säännöt',
  change: 'Muuta',
  done: 'Valmis',
  numbers: {
    rounds: 'Kierroksia',
    groups: 'Lohkoja',
    advance: 'Jatkoon joka lohkosta',
    courts: 'Kenttiä',
  },
  enough: 'riittävästi',
  outOfRange: (what: string, { min, max }: Range): string =>
    `${what}: anna kokonaisluku väliltä ${min}–${max}.`,
  rematchesAhead: (field: number): string =>
    `Kun osallistujia on ${field} ja kierroksia näin monta, osa kohtaa kahdesti.`,
  twice: 'Kaksinkertainen sarja',
  thirdPlace: 'Pronssiottelu',
  date: 'Päivä',
  badDate: 'Valitse päivä.',
  status: 'Tila',
  statuses: { running: 'Aloita nyt', planned: 'Suunnitteilla' },
  seeding: 'Sijoittaminen',
  seedings: { rating: 'Elon mukaan', hand: 'Listan mukaan', draw: 'Arpomalla' },
  criteria: 'Taulukon järjestys',
  criteriaHelp:
    'Kukin peruste ratkaisee, jos ylemmät ovat tasan. Viimeisenä ratkaisee alkusijoitus.',
  moveUp: (item: string): string => `Siirrä ylös: ${item}`,

  entrants: 'Osallistujat',
  entrantsHelp: ({ min, max }: Range): string =>
    max === 1
      ? 'Yksi pelaaja riville.'
      : `Yksi riville${min > 1 ? `, kussakin ${min} pelaajaa` : ''}. Joukkue on ”Aino & Ben” tai omalla nimellään ”Pöllöt: Aino, Ben”.`,
  listProblems: {
    empty: (): string => 'jossakin nimessä ei ole näkyviä merkkejä',
    tooLong: (): string => `nimessä voi olla enintään ${LIMITS.nameLength} merkkiä`,
    duplicate: (name: string): string => `${name} on jo mukana`,
  },
  wrongSize: (text: string, { min, max }: Range): string =>
    `kohdassa ”${text}” on oltava ${min === max ? plural(min, { one: '# pelaaja', other: '# pelaajaa &-merkillä erotettuina' }) : `${min}–${max} pelaajaa`}`,
  onLine: (line: number, problem: string): string => `Rivi ${line}: ${problem}.`,
  pick: 'Valitse seurasta',
  search: 'Hae',
  pickAll: 'Kaikki näkyvät',
  teamSize: 'Joukkueen koko',
  teamsHelp: 'Joukkueet muodostetaan valintajärjestyksessä.',
  drawTeams: 'Arvo joukkueet',
  addPicked: 'Lisää',
  pickSomebody: 'Valitse ensin joku.',
  unevenTeams: (count: number, size: number): string =>
    `${plural(count, { one: '# pelaaja', other: '# pelaajaa' })} ei jakaudu tasan ${size} hengen joukkueisiin.`,

  settings: 'Turnauksen asetukset',
  save: 'Tallenna',
  defaults: 'Uudet turnaukset',
  saveDefaults: 'Tallenna oletukset',
  defaultsSaved: 'Uudet turnaukset käyttävät näitä oletuksia.',
};
