import { formatNumber, plural } from '../format.ts';

export const progressText = {
  club: (value: string): string => `Club ${value}`,
  clubHelp: (sample: string): string => `The club’s figures are from its latest games (${sample}).`,
  upTo: 'Up to',
};

export const milestoneText = {
  title: 'Milestones',
  none: 'None yet. A first win and a hundredth game will show here.',
  noneInPeriod: 'None in this period.',
  firstWin: (game: string): string => `First win at ${game}`,
  wins: (count: number, game: string): string => `${formatNumber(count)} wins at ${game}`,
  games: (count: number, game: string): string => `${formatNumber(count)} games of ${game}`,
};

export const throwText = {
  pointsAThrow: 'Points per throw',
  missRate: 'Miss rate',
  finishingRate: 'Finishing rate',
  fallsTo: (score: number): string => `Falls to ${score}`,
  falls: 'Falls from going over',
  afterTwoMisses: 'Misses after two misses',
  firstThrow: 'Points on a first throw',
  openingThrow: 'Points when opening',
  fewestToWin: 'Fewest throws to win',
  tooFew: 'too few throws',
  throwsHeading: 'Throws',
  throws: (count: number): string => plural(count, { one: '# throw', other: '# throws' }),
  ofThrows: (made: number, count: number): string =>
    `${formatNumber(made)} of ${plural(count, { one: '# throw', other: '# throws' })}`,
  finishedGames: (count: number): string =>
    plural(count, { one: '# game finished on 50', other: '# games finished on 50' }),
  finishing: 'Finishing',
  finishingHelp: 'How often the throw reached the target, by the number that was needed.',
  dashHelp: (count: number): string => `A dash means too few throws. A rate needs ${count}.`,
  needing: (needed: number): string => `Needing ${needed}`,
  madeOf: (made: number, total: number): string =>
    `${formatNumber(made)} of ${formatNumber(total)}`,
  weakest: (needed: number, made: number, total: number): string =>
    `Weakest finish: ${needed}, made ${formatNumber(made)} of ${formatNumber(total)}`,
  noWeakest: 'No finish is clearly weaker than the others.',
  tooFewForWeakest: 'Too few throws to name a weakest finish.',
  practiseOn: (needed: number): string => `Practise finishing on ${needed}`,
  practise: 'Practise finishing',
  form: 'Form',
  formSummary: (latest: string, count: number, earlier: string, total: number): string =>
    `${latest} points per throw over the latest ${formatNumber(count)} throws, and ${earlier} over the ${formatNumber(total)} before.`,
  tooFewForForm: (count: number): string => `Too few throws. A line needs about ${count}.`,
  wonInFive: 'First five-throw game',
  cameBack: 'First comeback from two misses',
};
