import type * as english from '../en/progress.ts';
import { formatNumber } from '../format.ts';

export const progressText: typeof english.progressText = {
  club: (value: string): string => `クラブ ${value}`,
  clubHelp: (sample: string): string => `クラブの値は直近の試合（${sample}）から集計しています。`,
  upTo: '最終日',
};

export const milestoneText: typeof english.milestoneText = {
  title: '節目の記録',
  none: 'まだありません。初勝利や100試合目がここに表示されます。',
  noneInPeriod: 'この期間にはありません。',
  firstWin: (game: string): string => `${game}で初勝利`,
  wins: (count: number, game: string): string => `${game}で通算${formatNumber(count)}勝`,
  games: (count: number, game: string): string => `${game}で通算${formatNumber(count)}試合`,
};

export const throwText: typeof english.throwText = {
  pointsAThrow: '1投の平均得点',
  missRate: 'ミス率',
  finishingRate: '上がり成功率',
  fallsTo: (score: number): string => `${score}点に戻る率`,
  falls: 'オーバーで戻る率',
  afterTwoMisses: '2連続ミス後のミス率',
  firstThrow: '自分の1投目の平均得点',
  openingThrow: 'ブレイクの平均得点',
  fewestToWin: '勝利までの最少投数',
  tooFew: '投数不足',
  throwsHeading: '投数',
  throws: (count: number): string => `${formatNumber(count)}投`,
  ofThrows: (made: number, count: number): string =>
    `${formatNumber(count)}投中${formatNumber(made)}回`,
  finishedGames: (count: number): string => `50点で上がった${formatNumber(count)}試合`,
  finishing: '上がり',
  finishingHelp: '残り点数ごとに、その1投で上がれた割合です。',
  dashHelp: (count: number): string => `「–」は投数不足です。割合の表示には${count}投が必要です。`,
  needing: (needed: number): string => `残り${needed}点`,
  madeOf: (made: number, total: number): string =>
    `${formatNumber(total)}投中${formatNumber(made)}回`,
  weakest: (needed: number, made: number, total: number): string =>
    `苦手な上がり：残り${needed}点（${formatNumber(total)}投中${formatNumber(made)}回成功）`,
  noWeakest: 'はっきり苦手といえる上がりはありません。',
  tooFewForWeakest: '苦手な上がりを判断するには投数が足りません。',
  practiseOn: (needed: number): string => `残り${needed}点の上がりを練習`,
  practise: '上がりを練習',
  form: '調子',
  formSummary: (latest: string, count: number, earlier: string, total: number): string =>
    `1投の平均得点は、直近の${formatNumber(count)}投で${latest}点、それ以前の${formatNumber(total)}投で${earlier}点です。`,
  tooFewForForm: (count: number): string =>
    `投数が足りません。約${count}投からグラフを表示します。`,
  wonInFive: '初の5投上がり',
  cameBack: '2連続ミスからの初の逆転勝ち',
};
