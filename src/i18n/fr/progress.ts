import type * as english from '../en/progress.ts';
import { formatNumber, plural } from '../format.ts';

export const progressText: typeof english.progressText = {
  club: (value: string): string => `Club ${value}`,
  clubHelp: (sample: string): string =>
    `Les chiffres du club viennent de ses dernières parties (${sample}).`,
  upTo: 'Jusqu’au',
};

export const milestoneText: typeof english.milestoneText = {
  title: 'Grands moments',
  none: 'Rien pour l’instant. La première victoire et la centième partie s’afficheront ici.',
  noneInPeriod: 'Rien sur cette période.',
  firstWin: (game: string): string => `Première victoire (${game})`,
  wins: (count: number, game: string): string => `${formatNumber(count)} victoires (${game})`,
  games: (count: number, game: string): string => `${formatNumber(count)} parties (${game})`,
};

export const throwText: typeof english.throwText = {
  pointsAThrow: 'Points par lancer',
  missRate: 'Taux de ratés',
  finishingRate: 'Taux de finition',
  fallsTo: (score: number): string => `Retours à ${score}`,
  falls: 'Retours après dépassement',
  afterTwoMisses: 'Ratés après deux ratés',
  firstThrow: 'Points au premier lancer',
  openingThrow: 'Points à l’ouverture',
  fewestToWin: 'Victoire la plus rapide (lancers)',
  tooFew: 'trop peu de lancers',
  throwsHeading: 'Lancers',
  throws: (count: number): string => plural(count, { one: '# lancer', other: '# lancers' }),
  ofThrows: (made: number, count: number): string =>
    `${formatNumber(made)} sur ${plural(count, { one: '# lancer', other: '# lancers' })}`,
  finishedGames: (count: number): string =>
    plural(count, { one: '# partie finie à 50', other: '# parties finies à 50' }),
  finishing: 'Finition',
  finishingHelp: 'La part des lancers qui ont atteint le but, selon le nombre qu’il fallait.',
  dashHelp: (count: number): string =>
    `Un tiret signifie trop peu de lancers. Il en faut ${count} pour un taux.`,
  needing: (needed: number): string => `Il faut ${needed}`,
  madeOf: (made: number, total: number): string =>
    `${formatNumber(made)} sur ${formatNumber(total)}`,
  weakest: (needed: number, made: number, total: number): string =>
    `Finition la plus faible\u00a0: ${needed}, réussie ${formatNumber(made)} fois sur ${formatNumber(total)}`,
  noWeakest: 'Aucune finition n’est nettement plus faible que les autres.',
  tooFewForWeakest: 'Trop peu de lancers pour désigner la finition la plus faible.',
  practiseOn: (needed: number): string => `S’entraîner à finir sur ${needed}`,
  practise: 'S’entraîner à finir',
  form: 'Forme',
  formSummary: (latest: string, count: number, earlier: string, total: number): string =>
    `${latest} points par lancer sur les ${formatNumber(count)} derniers lancers, et ${earlier} sur les ${formatNumber(total)} précédents.`,
  tooFewForForm: (count: number): string =>
    `Trop peu de lancers. Il en faut environ ${count} pour tracer la courbe.`,
  wonInFive: 'Première partie en cinq lancers',
  cameBack: 'Première victoire après deux ratés de suite',
};
