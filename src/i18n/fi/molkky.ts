import { LIMITS } from '../../domain/core/limits.ts';
import { formatList, plural } from '../format.ts';
import type * as english from '../molkky.ts';

const BEST_OF: Record<number, string> = { 1: 'Yksi erä', 3: 'Paras kolmesta', 5: 'Paras viidestä' };

export const molkkyText: typeof english.molkkyText = {
  title: 'Mölkky',
  throws: 'Heitot',
  throwCount: (count: number): string => plural(count, { one: '# heitto', other: '# heittoa' }),
  needs: 'vielä',
  out: 'Ulkona',
  missStreak: (misses: number): string =>
    plural(misses, { one: '# huti', other: '# hutia peräkkäin' }),
  toThrow: (name: string): string => `${name} heittää`,
  round: (round: number): string => `Kierros ${round}`,
  roundOf: (round: number, limit: number): string => `Kierros ${round}/${limit}`,
  molkkout: 'Mölkkout',
  formats: {
    bestOf: (sets: number): string => BEST_OF[sets] ?? `Paras ${sets} erästä`,
    points: (sets: number): string =>
      plural(sets, { one: '# erä pisteistä', other: '# erää pisteistä' }),
  },
  set: (set: number): string => `Erä ${set}`,
  sets: 'Erät',
  total: 'Yht.',
  setTo: (set: number, name: string): string => `Erän ${set} voitti ${name}`,
  setTied: (set: number): string => `Erä ${set} päättyi tasan`,
  tiedMatch: 'Tasan: Mölkkout ratkaisee',
  starts: (what: string): string => `${what} alkaa`,
  setScores: (scores: readonly number[], total: number | null): string =>
    scores.join(' + ') + (total === null ? '' : ` = ${total}`),
  molkkoutScore: (score: number): string => `Mölkkout ${score}`,
  throwsLeft: (count: number): string =>
    plural(count, { one: '# heitto jäljellä', other: '# heittoa jäljellä' }),
  left: (count: number): string => `${count} jäljellä`,
  mateUp: (name: string): string => `Vuoro: ${name}`,
  skips: 'Väliin',
  tags: {
    miss: 'Ohi',
    out: 'Putosi',
    fault: 'Virhe',
    penalty: 'Rangaistus',
    skipped: 'Väliin',
    reprieved: 'Jatkaa',
    retired: 'Keskeytti',
    win: 'Voitto',
    set: 'Erävoitto',
    finish: 'Lopetus',
  },
  entries: {
    missed: 'ohi',
    footFaulted: 'yliastuminen',
    threwOutOfTurn: 'väärä vuoro',
    penalised: 'rangaistus',
    timeFaulted: 'aikavirhe',
    wrongMateThrew: 'väärä heittäjä',
    wrongSideThrew: 'väärä joukkue',
    skipped: 'vuoro väliin',
    reprieved: 'saa jatkaa',
    retired: 'keskeytti',
    reordered: 'uusi järjestys',
    timeCalled: 'aika loppui',
    stopped: 'lopetettu kesken',
    setStarted: 'alku',
  },
  faults: {
    footFaulted: 'Yliastuminen',
    timeFaulted: 'Aikavirhe',
    wrongMateThrew: 'Väärä heittäjä',
    threwOutOfTurn: 'Väärä vuoro',
    wrongSideThrew: 'Väärä joukkue',
    penalised: 'Rangaistus',
  },
  bends: {
    skipped: (name: string): string => `${name} jätti vuoron väliin`,
    reprieved: (name: string): string => `${name} saa jatkaa`,
    retired: (name: string): string => `${name} keskeytti`,
  },
  calls: {
    timeRanOut: 'Erän aika loppui',
    timeRestored: 'Erän kelloa siirrettiin taaksepäin',
    reordered: 'Heittojärjestys muuttui',
    timeCalled: 'Aika loppui',
    stopped: 'Lopetettu kesken',
  },
  entered: (name: string, what: string): string => `${name}: ${what}`,
  over: (target: number): string => `Yli ${target}`,
  change: (from: number, to: number): string => (from === to ? `yhä ${to}` : `${from} → ${to}`),
  scored: (name: string, points: number, total: number): string => `${name} +${points} → ${total}`,
  wentOver: (name: string, points: number, total: number): string =>
    `${name} +${points}, yli: takaisin ${total} pisteeseen`,
  missed: (name: string): string => `${name} heitti ohi`,
  fault: (fault: string, name: string, change: string): string => `${fault}: ${name}, ${change}`,
  because: (event: string, reason: string): string => `${event} (${reason})`,
  andOut: (event: string): string => `${event} – putosi pelistä`,
  andTeamOut: (event: string): string => `${event} – joukkue putosi pelistä`,
  losesThrow: (name: string): string => `${name} menettää heiton`,
  spoken: (name: string, what: string, total: number): string =>
    `${name}, ${what}. Yhteensä ${total}`,
  spokenFall: (name: string, what: string, total: number): string =>
    `${name}, ${what}. Pisteet putoavat, nyt ${total}`,
  molkkoutRace: 'Mölkkout: kaikkien pisteet heitto heitolta',
  race: (target: number): string => `Kisa ${target} pisteeseen: kaikkien pisteet heitto heitolta`,
  fallen: (pins: readonly number[]): string =>
    pins.length > 0 ? `Kaatuneet keilat: ${formatList(pins.map(String))}` : 'Keiloja ei kaatunut',
  comeback: (name: string, points: number): string =>
    `${name} nousi voittoon ${points} pisteen takaa`,
  longestRun: (name: string, throws: number): string =>
    `${name} heitti ${throws} kertaa ilman hutia`,
  quickWin: (name: string, throws: number): string => `${name} voitti ${throws} heitolla`,
  refusals: {
    impossible: 'Heitosta saa 0–12 pistettä.',
    betweenSets: 'Erä on päättynyt. Aloita ensin seuraava.',
    notNow: 'Tätä ei voi enää tehdä.',
    notInMolkkout: 'Mölkkoutissa on viisi keilaa: heitosta saa 0, 2–6, 8, 10 tai 12 pistettä.',
    sideIsOut: 'Pelaaja on pudonnut pelistä.',
    sideIsDue: 'Nyt on juuri tämän pelaajan vuoro.',
    reasonTooLong: `Syyssä voi olla enintään ${LIMITS.reasonLength} merkkiä.`,
  },
};
