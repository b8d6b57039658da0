import type * as english from '../club-analytics.ts';

export const analyticsText: typeof english.analyticsText = {
  print: 'レポートを印刷',
  report: (date: string): string => `クラブレポート（${date}）`,
  distribution: 'レート分布',
  distributionChart: 'レート帯ごとの選手数',
  distributionHelp: 'レート帯ごとの活動中の選手数です。目盛りは各帯の下限です。',
  band: (from: number, to: number): string => `${from}〜${to}`,
  players: '選手数',
  heatmap: '日別の試合数',
  heatmapChart: (games: string, from: string, to: string): string => `${from}〜${to}に${games}`,
  onDay: (date: string, games: string): string => `${date}：${games}`,
  network: 'ペア成績',
  networkChart: '誰と誰が組んだか',
  networkHelp: '線が太いほど、組んだ試合が多いペアです。破線は勝率5割未満のペアです。',
  strongest: (count: number): string => `よく組む相手が多い上位${count}人を表示しています。`,
  pairsPrinted: (count: number, of: number): string =>
    `全${of}組のうち、試合数の多い${count}組を載せています。`,
  noPairs: 'チーム戦をすると、ペア成績が表示されます。',
  pair: 'ペア',
};
