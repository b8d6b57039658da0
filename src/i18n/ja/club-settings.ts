import { BACKUP_DUE, type Bounds } from '../../domain/club/limits.ts';
import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../club-settings.ts';

export const clubSettingsText: typeof english.clubSettingsText = {
  club: 'クラブ',
  name: 'クラブ名',
  start: 'Eloの初期値',
  k: 'EloのK値',
  eloHelp: 'K値は、1試合でレートが動く最大幅です。変更すると全試合を再計算します。',
  save: 'クラブ設定を保存',
  unsaved: 'この変更はまだ保存されていません。',
  discard: '破棄',
  saved: 'クラブ設定を保存しました。',
  tooLong: `クラブ名は${LIMITS.nameLength}文字以内にしてください。`,
  outOfBounds: (what: string, { min, max }: Bounds): string =>
    `${what}は${min}〜${max}の整数で入力してください。`,
  newer:
    'クラブ設定は新しいバージョンのFiftyで保存されています。変更するにはFiftyを更新してください。',
  partnerships: 'ペア成績を集計',
  partnershipsHelp: 'プロフィールと分析にパートナーを表示します。',
  alerts: 'サウンドとリマインダー',
  switches: {
    sounds: { label: 'サウンド', help: '入力時に音を、勝利時にメロディーを鳴らします。' },
    'remind-backup': {
      label: 'バックアップのリマインダー',
      help: `バックアップせずに結果が${BACKUP_DUE.results}件たまるか${BACKUP_DUE.days}日たつと、クラブ画面でお知らせします。`,
    },
    'remind-unfinished': {
      label: '未終了の試合のリマインダー',
      help: '試合を中断して1日たつと、クラブ画面でお知らせします。',
    },
  },
};
