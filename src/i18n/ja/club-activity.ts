import type * as english from '../club-activity.ts';

export const activityText: typeof english.activityText = {
  result: (game: string, note?: string): string => `${game}の結果${note ? ` · ${note}` : ''}`,
  revisions: {
    edited: '結果を編集',
    reopened: '試合を再開',
    deleted: '結果を削除',
    restored: '結果を復元',
  },
  aspects: { places: '順位', players: '選手', date: '日付', rated: 'レート対象の設定' },
  scoreChange: (before: string, after: string): string => `スコア ${before} → ${after}`,
  changed: (revision: string, what: string): string => `${revision}：${what}`,
  player: {
    created: (name: string): string => `${name}が参加`,
    archived: (name: string): string => `${name}をアーカイブ`,
    reinstated: (name: string): string => `${name}が活動を再開`,
    deleted: (name: string): string => `${name}を削除`,
    restored: (name: string): string => `${name}を復元`,
    separated: (name: string): string => `${name}の統合を解除`,
  },
  renamed: (name: string, to: string): string => `${name}の名前を${to}に変更`,
  merged: (name: string, into: string): string => `${name}を${into}に統合`,
  seeded: (name: string, game: string, rating: number | null): string =>
    `${name}の${game}の初期レートを${rating ?? 'クラブの初期値'}に設定`,
  named: (name: string): string => (name ? `クラブ名を${name}に設定` : 'クラブ名を削除'),
  startSet: (rating: number): string => `Eloの初期値を${rating}に設定`,
  kSet: (k: number): string => `EloのK値を${k}に設定`,
  tournamentDefaultsSet: '大会の初期設定を変更',
  partnershipsSet: (tracked: boolean): string =>
    `ペア成績の集計を${tracked ? 'オン' : 'オフ'}に変更`,
};
