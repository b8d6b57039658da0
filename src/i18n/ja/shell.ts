import type * as english from '../shell.ts';

const RECORD_KINDS: Record<string, string> = {
  match: '試合',
  player: '選手',
  session: 'セッション',
  index: '試合一覧',
  tournament: '大会',
  import: 'インポート',
  rules: 'ルール',
  club: 'クラブ',
};

function recordName(key: string): string {
  const [kind = '', ...id] = key.split(':');
  return [RECORD_KINDS[kind] ?? kind, ...id].join(' ');
}

export const shellText: typeof english.shellText = {
  appName: 'Fifty',
  pageTitle: (page: string): string => `${page} · Fifty`,
  navigation: 'メイン',
  play: 'プレイ',
  history: '履歴',
  club: 'クラブ',
  tournaments: '大会',
  settings: '設定',
  newGame: '新しい試合',
  close: '閉じる',
  cancel: 'キャンセル',
  dismiss: '閉じる',
  download: 'ダウンロード',
  theme: 'テーマ',
  themes: { ceviz: 'Ceviz', gece: 'Gece', yesim: 'Yeşim' },
  notSaved: {
    failing: '未保存：ストレージを使用できません。再試行を続けるので、そのままプレイできます。',
    newer: '未保存：この端末の試合は新しいバージョンで保存されています。Fiftyを更新してください。',
  },
  saveBackup: 'バックアップを保存',
  partialBackup:
    'ストレージを読み込めなかったため、このバックアップには今開いている試合だけが含まれます。',
  fileFailed: 'ファイルを作成できませんでした。Fiftyを再読み込みしてお試しください。',
  recordName,
  setAside: (keys: readonly string[]): string =>
    `破損した記録を退避しました：${keys.slice(0, 3).map(recordName).join('、')}${keys.length > 3 ? `、ほか${keys.length - 3}件` : ''}。`,
  repairing: '保存されたゲームを更新しています。この処理は一度だけです。',
  contested: '2つのバージョンがあるゲームがあります。選ぶまでは一方が集計されます。',
  compare: '比較',
  staleTap:
    '別のタブで試合が変更されていたため、今のタップは記録されませんでした。表示を最新にしました。',
  updateReady: 'Fiftyの新しいバージョンがあります。',
  update: '更新',
  home: 'ホームに戻る',
  notFound: 'ページが見つかりません',
  notFoundHelp: 'このアドレスにページはありません。試合のデータはそのまま残っています。',
  broken: '画面を開けませんでした',
  brokenHelp:
    'Fiftyが更新された直後か、初回のダウンロードが中断された可能性があります。試合のデータは無事です。',
  reload: '再読み込み',
};
