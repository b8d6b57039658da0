import type * as english from '../en/progress.ts';
import { formatNumber, plural } from '../format.ts';

export const progressText: typeof english.progressText = {
  club: (value: string): string => `Verein ${value}`,
  clubHelp: (sample: string): string =>
    `Die Vereinswerte stammen aus den letzten Spielen (${sample}).`,
  upTo: 'Bis',
};

export const milestoneText: typeof english.milestoneText = {
  title: 'Meilensteine',
  none: 'Noch keine. Hier erscheinen der erste Sieg und das hundertste Spiel.',
  noneInPeriod: 'Keine in diesem Zeitraum.',
  firstWin: (game: string): string => `Erster Sieg bei ${game}`,
  wins: (count: number, game: string): string => `${formatNumber(count)} Siege bei ${game}`,
  games: (count: number, game: string): string => `${formatNumber(count)} Spiele ${game}`,
};

export const throwText: typeof english.throwText = {
  pointsAThrow: 'Punkte pro Wurf',
  missRate: 'Fehlwurfquote',
  finishingRate: 'Abschlussquote',
  fallsTo: (score: number): string => `Rückfälle auf ${score}`,
  falls: 'Rückfälle nach Überwerfen',
  afterTwoMisses: 'Fehlwürfe nach zwei Fehlwürfen',
  firstThrow: 'Punkte im ersten Wurf',
  openingThrow: 'Punkte beim Anwurf',
  fewestToWin: 'Wenigste Würfe zum Sieg',
  tooFew: 'zu wenige Würfe',
  throwsHeading: 'Würfe',
  throws: (count: number): string => plural(count, { one: '# Wurf', other: '# Würfe' }),
  ofThrows: (made: number, count: number): string =>
    `${formatNumber(made)} von ${plural(count, { one: '# Wurf', other: '# Würfen' })}`,
  finishedGames: (count: number): string =>
    plural(count, { one: '# Spiel mit 50 beendet', other: '# Spiele mit 50 beendet' }),
  finishing: 'Abschluss',
  finishingHelp: 'Wie oft der Wurf das Ziel erreicht hat, nach der benötigten Zahl.',
  dashHelp: (count: number): string =>
    `Ein Strich heißt: zu wenige Würfe. Eine Quote braucht ${count}.`,
  needing: (needed: number): string => `Noch ${needed}`,
  madeOf: (made: number, total: number): string =>
    `${formatNumber(made)} von ${formatNumber(total)}`,
  weakest: (needed: number, made: number, total: number): string =>
    `Schwächster Abschluss: ${needed}, ${formatNumber(made)} von ${formatNumber(total)} geschafft`,
  noWeakest: 'Kein Abschluss ist deutlich schwächer als die anderen.',
  tooFewForWeakest: 'Zu wenige Würfe, um den schwächsten Abschluss zu nennen.',
  practiseOn: (needed: number): string => `Abschluss mit ${needed} üben`,
  practise: 'Abschluss üben',
  form: 'Form',
  formSummary: (latest: string, count: number, earlier: string, total: number): string =>
    `${latest} Punkte pro Wurf in den letzten ${formatNumber(count)} Würfen, ${earlier} in den ${formatNumber(total)} davor.`,
  tooFewForForm: (count: number): string => `Zu wenige Würfe. Die Linie beginnt bei etwa ${count}.`,
  wonInFive: 'Erstes Spiel in fünf Würfen',
  cameBack: 'Erster Sieg nach zwei Fehlwürfen in Folge',
};
