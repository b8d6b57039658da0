import { LIMITS } from '../../domain/core/limits.ts';
import { formatNumber } from '../format.ts';
import type * as english from '../settings.ts';

interface MergeCounts {
  added: number;
  updated: number;
  unchanged: number;
  contested: readonly string[];
}

function describeMerge({ added, updated, unchanged, contested }: MergeCounts): string {
  return [
    `新規${formatNumber(added)}試合`,
    updated > 0 && `更新${formatNumber(updated)}試合`,
    unchanged > 0 && `保存済み${formatNumber(unchanged)}試合`,
    contested.length > 0 &&
      `記録が2つある${formatNumber(contested.length)}試合（履歴でどちらかを選択）`,
  ]
    .filter(Boolean)
    .join('、');
}

export const settingsText: typeof english.settingsText = {
  title: '設定',
  theme: 'テーマ',
  themeNotes: { ceviz: 'くるみ・ダーク', gece: '夜・ダーク', yesim: 'ひすい・屋外向け' },
  language: '言語',
  languageHelp: '言語を初めて使うときだけ通信が必要です。その後はオフラインでも使えます。',
  languageUnavailable:
    '言語を取得できませんでした。ネットに接続し、Fiftyを再読み込みしてお試しください。',
  records: '記録',
  keepRecords: 'クラブの記録を残す',
  keepOn: 'セッションが終わっても、試合は「過去のセッション」に残ります。',
  keepOff:
    'セッションが終わるかブラウザを閉じると、終了した試合は消去されます。未終了の試合と過去のセッションは残ります。',
  backup: 'バックアップ',
  backupHelp:
    '試合はこの端末にだけ保存されています。バックアップを復元すると、今のデータに統合されます。',
  saveBackup: 'バックアップを保存',
  restore: 'バックアップを復元',
  restoring: '復元中…',
  describeMerge,
  restored: (counts: MergeCounts): string => `復元しました：${describeMerge(counts)}。`,
  restoredUnread: (count: number): string =>
    `読み込めなかった記録${formatNumber(count)}件を退避しました。`,
  problems: {
    empty: 'ファイルが空です。',
    cutOff: 'バックアップが途中で切れているか、破損しています。ファイルをコピーし直してください。',
    notABackup:
      'Fiftyのバックアップではありません。Fiftyが保存したままの.jsonファイルを選んでください。',
    newer: '新しいバージョンのFiftyのバックアップです。先にFiftyを更新してください。',
    tooLarge: `ファイルが上限の${LIMITS.backupBytes / 1024 / 1024} MBを超えています。`,
    notSaved: 'ストレージに空きがないか使用できないため、バックアップを復元できませんでした。',
    changed: 'この端末のゲームが変更されました。もう一度お試しください。',
    deviceIsNewer:
      'この端末には新しいバージョンのFiftyの試合があります。先にFiftyを更新してください。',
  },
  nothingChanged: '何も変更されていません。',
  setAside: '退避した記録',
  setAsideHelp: '読み込めなかった記録です。見つかったときの状態のまま保管しています。',
  downloadSetAside: 'ダウンロード',
  device: 'この端末',
  offline: {
    ready: '圏外でも使えます。',
    notYet: 'オフライン用の準備中です。しばらく接続したままお待ちください。',
    insecure:
      'このアドレスはhttpのため、サーバーにつながるときだけ開けます。インストールとオフライン利用にはhttpsが必要です。',
    refused:
      'ブラウザがFiftyをオフライン用に保存していません。プライベートウィンドウを使わず、通信できる状態で再読み込みしてください。',
  },
  installed: 'アプリとしてインストール済みです。',
  install: 'Fiftyをインストール',
  persistent: '空き容量が減っても、ブラウザは試合を消去しません。',
  notPersistent: '空き容量が減ると、ブラウザが試合を消去することがあります。',
  protect: '試合データを保護',
  protectRefused:
    'ブラウザに許可されませんでした。Fiftyをインストールすると、通常は許可されます。バックアップも保存してください。',
};
