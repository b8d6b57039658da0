import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../en/shell.ts';

const KIND_WORDS: Record<string, string> = {
  match: '試合',
  player: '選手',
  session: 'セッション',
  index: '試合一覧',
  tournament: '大会',
  practice: '練習',
  import: 'インポート',
  rules: 'ルール',
  club: 'クラブ',
};

function recordName(key: string): string {
  const [kind = '', ...id] = key.split(':');
  return [KIND_WORDS[kind] ?? kind, ...id].join(' ');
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
    '保存済みの試合を読み込めなかったため、このバックアップには今開いている試合だけが含まれます。',
  fileFailed: 'ファイルを作成できませんでした。Fiftyを再読み込みしてお試しください。',
  recordName,
  setAside: (keys: readonly string[]): string =>
    `破損したデータを退避しました：${keys.slice(0, 3).map(recordName).join('、')}${keys.length > 3 ? `、ほか${keys.length - 3}件` : ''}。`,
  repairing: '保存済みの試合を更新しています。この処理は一度だけです。',
  contested: '記録が2通りある試合があります。どちらを使うか選んでください。',
  compare: '比較',
  staleTap:
    '別のタブで試合が変更されていたため、今のタップは記録されませんでした。もう一度どうぞ。',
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

export const lobbyText: typeof english.lobbyText = {
  heading: '誰がプレイしますか？',
  playerName: '選手名',
  addPlayer: '選手を追加',
  problems: {
    empty: (): string => '名前を入力してください。',
    duplicate: (name: string): string =>
      `${name}はすでに参加しています。1文字足すなどして区別してください。`,
    tooLong: (): string => `名前は${LIMITS.nameLength}文字以内にしてください。`,
    full: (_name: string, limit: number): string => `1試合に参加できるのは${limit}人までです。`,
  },
  roster: 'プレイ順',
  rename: (name: string): string => `${name}の名前を変更`,
  newName: (name: string): string => `${name}の新しい名前`,
  saveName: '名前を保存',
  remove: (name: string): string => `${name}を外す`,
  move: (name: string): string => `${name}を移動`,
  moveHelp: 'ドラッグか矢印キーで移動、タップで1つ上へ',
  moved: (name: string, place: number): string => `${name}は${place}番目になりました`,
  recent: '最近の選手',
  addRecent: (name: string): string => `${name}を追加`,
  shuffle: 'シャッフル',
  lowestFirst: '得点の低い順',
  intro: '数字のついたスキットルを倒して、50点ちょうどを目指します。超えると25点に戻ります。',
  gameNames: { molkky: 'モルック', euchre: 'ユーカー', kocurme: 'キョチュルメ' },
  usualGame: 'モルック · カジュアル',
  change: '変更',
  practise: 'ひとりで練習',
  rulesLink: 'ルールとスキットルの並べ方',
  otherRulesLink: 'ルール',
  start: '試合開始',
  needTwo: '選手を2人以上追加してください。',
  startFailed:
    'ゲームを読み込めませんでした。一度ネットに接続して、Fiftyを再読み込みしてください。',
  installInvite: 'Fiftyをホーム画面に追加できます。圏外でも使えます。',
  install: 'インストール',
  undo: '元に戻す',
  removed: (name: string): string => `${name}を外しました。`,
  unanswered: (name: string): string => `先に「${name}」がどの選手かを選んでください。`,
  games: '遊ぶゲーム',
  pitches: {
    molkky: 'ぴったり50点で勝ち',
    euchre: '2対2で5トリック',
    kocurme: '石をまいて集めよう',
  },
  offline: '電波がなくても記録できます',
  addList: (count: number): string => `${count}人を追加`,
  morePlayers: (count: number): string => `ほか${count}人`,
  clear: 'クリア',
  cleared: '選手の一覧をクリアしました。',
  lookOf: (name: string): string => `${name}の色と画像`,
};
