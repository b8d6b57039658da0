import { LIMITS } from '../../domain/core/limits.ts';
import { plural } from '../format.ts';
import type * as english from '../molkky-setup.ts';

export const molkkySetupText: typeof english.molkkySetupText = {
  rules: 'Säännöt',
  presets: {
    casual: { name: 'Pihapeli', detail: 'Yksi peli 50 pisteeseen' },
    competition: { name: 'Kilpailu', detail: 'Paras kolmesta, virheet ja heittokello' },
    'two-sets': { name: 'Kaksi erää pisteistä', detail: 'Kilpasäännöt; yhteispisteet ratkaisevat' },
    children: { name: 'Lapset', detail: '25 pisteeseen, ylityksestä 13:een; kukaan ei putoa' },
    molkkout: { name: 'Mölkkout', detail: 'Pelkkä viiden keilan ratkaisukisa' },
  },
  houseRules: 'Omat säännöt',
  match: 'Ottelu',
  oneSet: 'Yksi erä',
  numbers: {
    target: 'Tavoite',
    fallback: 'Ylityksen jälkeen',
    missLimit: 'Hutiraja',
    roundLimit: 'Kierroksia/erä',
    minuteLimit: 'Minuutteja/erä',
    throwClock: 'Sekunteja/heitto',
  },
  never: 'ei rajaa',
  noLimit: 'ei rajaa',
  off: 'pois',
  switches: {
    competition: {
      label: 'Kilpasäännöt',
      help: 'Enemmän virhetyyppejä. Pudonneelle merkitään 0 ja viimeiselle jäljellä olevalle tavoitepisteet.',
    },
    tieBreak: { label: 'Mölkkout ratkaisee tasapelin', help: 'Muuten tasapeli jää voimaan.' },
    playOn: { label: 'Pelaa kaikki sijat', help: 'Muut jatkavat, kun voittaja on selvillä.' },
  },
  outOfRange: (what: string, least: number, most: number): string =>
    `${what}: anna kokonaisluku väliltä ${least}–${most}.`,
  fallbackTooHigh: (target: number): string =>
    `Ylityksen jälkeisten pisteiden on oltava alle tavoitteen (${target}).`,

  handicaps: 'Tasoitukset',
  handicap: 'Tasoitus',
  handicapHelp: 'Pisteet, joista pelaaja tai joukkue aloittaa jokaisen erän.',
  handicapNeedsPlayers: 'Lisää ensin pelaajat, niin voit antaa heille tässä etumatkaa.',
  startsOn: (name: string): string => `Alkupisteet: ${name}`,
  withHandicaps: (rules: string): string => `${rules} · tasoitukset`,

  rulesName: 'Sääntöjen nimi',
  save: 'Tallenna',
  replace: 'Korvaa',
  forget: (name: string): string => `Poista ”${name}”`,
  nameProblems: {
    empty: 'Anna ensin säännöille nimi.',
    tooLong: `Nimessä voi olla enintään ${LIMITS.nameLength} merkkiä.`,
    duplicate: 'Nimi on jo valmiilla säännöillä. Valitse toinen.',
  },

  scoring: (target: number, fallback: number, missLimit: number | null): string =>
    `${target} pisteeseen, yli → ${fallback}, ${
      missLimit === null
        ? 'kukaan ei putoa'
        : plural(missLimit, { one: '# huti pudottaa', other: '# hutia pudottaa' })
    }`,
  competitionShort: 'kilpasäännöt',
  playOnShort: 'kaikki sijat',
  tieBreakShort: 'tasapelissä Mölkkout',
  rounds: (count: number): string => plural(count, { one: '# kierros', other: '# kierrosta' }),
  minutes: (count: number): string => `${count} min`,
  secondsAThrow: (count: number): string => `${count} s/heitto`,
  forgotten: (name: string): string => `”${name}” poistettiin.`,
  replaced: (name: string): string => `”${name}” korvattiin.`,
  headStart: (name: string, points: number): string => `${name}: alkupisteet ${points}`,
  otherTarget: (starts: string, target: number): string =>
    `${starts}. Tasoitus annettiin eri tavoitteelle; nyt tavoite on ${target}.`,
  changeTo: (points: string): string => `Muuta: ${points}`,
  keepAt: (points: string): string => `Pidä ${points}`,
};
