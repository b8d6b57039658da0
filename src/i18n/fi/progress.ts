import type * as english from '../en/progress.ts';
import { formatNumber, plural } from '../format.ts';

export const progressText: typeof english.progressText = {
  club: (value: string): string => `Seura ${value}`,
  clubHelp: (sample: string): string =>
    `Seuran luvut ovat sen viimeisimmistä peleistä (${sample}).`,
  upTo: 'Asti',
};

export const milestoneText: typeof english.milestoneText = {
  title: 'Virstanpylväät',
  none: 'Ei vielä yhtään. Ensimmäinen voitto ja sadas peli näkyvät täällä.',
  noneInPeriod: 'Ei yhtään tällä jaksolla.',
  firstWin: (game: string): string => `Ensimmäinen ${game}-voitto`,
  wins: (count: number, game: string): string => `${formatNumber(count)} ${game}-voittoa`,
  games: (count: number, game: string): string => `${formatNumber(count)} ${game}-peliä`,
};

export const throwText: typeof english.throwText = {
  pointsAThrow: 'Pisteitä/heitto',
  missRate: 'Huti-%',
  finishingRate: 'Lopetus-%',
  fallsTo: (score: number): string => `Putoamiset ${score} pisteeseen`,
  falls: 'Putoamiset ylityksestä',
  afterTwoMisses: 'Hudit kahden hudin jälkeen',
  firstThrow: 'Ensimmäisen heiton pisteet',
  openingThrow: 'Avausheiton pisteet',
  fewestToWin: 'Vähiten heittoja voittoon',
  tooFew: 'liian vähän heittoja',
  throwsHeading: 'Heitot',
  throws: (count: number): string => plural(count, { one: '# heitto', other: '# heittoa' }),
  ofThrows: (made: number, count: number): string =>
    `${formatNumber(made)}/${plural(count, { one: '# heitto', other: '# heittoa' })}`,
  finishedGames: (count: number): string =>
    plural(count, { one: '# peli lopetettu 50:een', other: '# peliä lopetettu 50:een' }),
  finishing: 'Lopetukset',
  finishingHelp: 'Kuinka usein heitto osui tavoitteeseen, tarvitun luvun mukaan.',
  dashHelp: (count: number): string =>
    `Viiva tarkoittaa, että heittoja on liian vähän. Prosenttiin tarvitaan ${count}.`,
  needing: (needed: number): string => `Puuttuu ${needed}`,
  madeOf: (made: number, total: number): string => `${formatNumber(made)}/${formatNumber(total)}`,
  weakest: (needed: number, made: number, total: number): string =>
    `Heikoin lopetus: ${needed}, onnistui ${formatNumber(made)}/${formatNumber(total)}`,
  noWeakest: 'Mikään lopetus ei ole selvästi muita heikompi.',
  tooFewForWeakest: 'Liian vähän heittoja heikoimman lopetuksen nimeämiseen.',
  practiseOn: (needed: number): string => `Harjoittele lopetusta ${needed}`,
  practise: 'Harjoittele lopetuksia',
  form: 'Vire',
  formSummary: (latest: string, count: number, earlier: string, total: number): string =>
    `${latest} pistettä heittoa kohti viimeisillä ${formatNumber(count)} heitolla, ja ${earlier} niitä edeltäneillä ${formatNumber(total)} heitolla.`,
  tooFewForForm: (count: number): string =>
    `Liian vähän heittoja. Käyrä alkaa noin ${count} heitosta.`,
  wonInFive: 'Ensimmäinen viiden heiton peli',
  cameBack: 'Ensimmäinen nousu voittoon kahdesta hudista',
};
