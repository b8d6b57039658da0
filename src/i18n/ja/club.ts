import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../club.ts';
import { formatNumber } from '../format.ts';

const DEMO_ANIMALS = [
  'カワウソ',
  'ヤマネコ',
  'サギ',
  'アナグマ',
  'キツネ',
  'ヘラジカ',
  'パフィン',
  'ミソサザイ',
  'オコジョ',
  'ヒキガエル',
];

export const clubText: typeof english.clubText = {
  title: 'クラブ',
  sections: {
    rankings: '順位',
    players: '選手',
    results: '結果',
    activity: 'ログ',
    analytics: '分析',
  },
  record: '結果を入力',
  night: '練習会',
  game: 'ゲーム',
  back: 'クラブに戻る',
  loading: (percent: string): string => `クラブの試合を読み込み中… ${percent}`,
  gaps: {
    newer: '新しいバージョンのFiftyで保存された記録があります。更新するまで集計されません。',
    unavailable: 'ストレージが応答しないため、集計から漏れている試合があるかもしれません。',
  },
  empty: 'クラブは最初の1試合から',
  emptyHelp:
    '終了した試合は、ランキング、レート、ペア成績に反映されます。すべてこの端末内で完結します。',
  play: '試合をする',
  tryDemo: 'デモクラブを試す',
  addingDemo: 'デモを作成中…',
  demoNames: DEMO_ANIMALS.map((animal) => `デモ ${animal}`),
  demoNotice: 'デモクラブ：「デモ」の選手とその試合は架空のものです。',
  removeDemo: 'デモを削除',
  demoFailed: 'ストレージに空きがないか使用できないため、何も変更されていません。',
  backupDue: (count: number): string =>
    `バックアップしていない結果が${formatNumber(count)}件あります。`,
  later: 'あとで',
  forgotten: (count: number): string =>
    `未終了のまま集計されていない試合が${formatNumber(count)}件あります。`,
  openForgotten: '開く',
  search: '検索',
  nobodyFound: '該当する選手がいません',
  nobodyFoundHelp: '別の表記で検索するか、絞り込みを変更してください。',
  noGames: (game: string): string => `${game}の終了した試合はまだありません`,
  noGamesHelp: '試合を最後まで行うか、結果を入力してください。',
  noRatedGames: 'レート対象の試合はまだありません。',
  unknownPlayer: '不明な選手',
  side: (names: readonly string[]): string => names.join(' & '),
  games: (count: number): string => `${formatNumber(count)}試合`,
  statuses: { active: '活動中', archived: 'アーカイブ', deleted: '削除済み' },
  standings: { unrated: 'レート外', forfeited: '棄権', abandoned: '中止', void: '無効' },
  columns: {
    rank: '順位',
    name: '名前',
    elo: 'Elo',
    winRate: '勝率',
    games: '試合',
    trend: '推移',
    change: 'Elo増減',
    lastPlayed: '最終試合',
    date: '日付',
  },
  nameProblems: {
    empty: '名前を入力してください。',
    tooLong: `名前は${LIMITS.nameLength}文字以内にしてください。`,
    duplicate: '同じ名前の選手がすでにいます。',
  },
  ratingChanges: 'レートの増減',
};

export const rankingsText: typeof english.rankingsText = {
  period: '期間',
  periods: {
    all: '全期間',
    month: '過去30日',
    quarter: '過去90日',
    year: '今年',
    lastYear: '昨年',
    custom: '日付指定',
  },
  from: '開始日',
  to: '終了日',
  backwards: '開始日が終了日より後のため、該当する試合はありません。',
  minGames: '最低試合数',
  atLeast: (count: number): string => `${count}試合以上`,
  rankedBy: (column: string): string => `${column}による順位です。`,
  unranked: '順位がつくにはレート対象の試合が1つ必要です。',
  inPeriod: 'Eloは期間終了時点の値です。',
};
