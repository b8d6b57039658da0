import type * as english from '../club-profile.ts';
import { formatNumber } from '../format.ts';

export const profileText: typeof english.profileText = {
  missing: '選手が見つかりません',
  missingHelp: 'この端末のクラブに、該当する選手はいません。',
  since: (date: string): string => `登録日：${date}`,
  manage: '管理',
  overLast: (count: number): string => `（レート対象の直近${count}試合）`,
  wins: (count: number): string => `${formatNumber(count)}勝`,
  ofThemRated: (count: number): string => `レート対象${formatNumber(count)}`,
  outOf: (count: number): string => `${formatNumber(count)}人中`,
  rating: 'レート',
  chart: (from: string, to: string, games: string): string =>
    `${games}でEloが${from}から${to}に推移`,
  history: '試合ごとのレート',
  figures: (game: string): string => `${game}の成績`,
  figuresHelp: '経過をすべて記録した、終了済みの試合から集計しています。',
  partners: 'パートナー',
  partner: '選手',
  noPartners: 'チーム戦をすると、パートナーが表示されます。',
  rivals: '対戦成績',
  opponent: '相手',
  ahead: '勝ち',
  level: '分け',
  behind: '負け',
  recent: '最近の試合',
  won: '勝ち',
  drew: '引き分け',
  lost: '負け',
  placed: (place: number, sides: number): string => `${place}位／${sides}`,
  played: '出場',
  withPartners: (result: string, partners: string): string => `${result}（味方：${partners}）`,
};
