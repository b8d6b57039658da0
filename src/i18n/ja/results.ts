import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../en/results.ts';
import { formatList, formatNumber } from '../format.ts';

export const historyText: typeof english.historyText = {
  title: '履歴',
  games: (count: number): string => `${formatNumber(count)}試合`,
  gamesHeading: '試合',
  tally: '勝利数',
  wins: (count: number): string => `${formatNumber(count)}勝`,
  empty: '今日の試合はまだありません',
  emptyHelp: '終了した試合と勝利数がここに表示されます。',
  play: '試合をする',
  lastSession: (date: string): string => `前回のセッション：${date}`,
  past: '過去のセッション',
  noPast: '過去のセッションはありません',
  noPastHelp:
    '続けて遊んだ試合のまとまりがセッションです。終了するか、6時間プレイしないと、ここに移ります。',
  sessionMissing: 'セッションが見つかりません',
  sessionMissingHelp: 'この端末の過去のセッションにはありません。',
  allDeleted: 'このセッションの試合はすべて削除されています。',
  more: 'さらに表示',
  mostWins: (names: string, wins: string): string => `${names}：${wins}`,
  open: '開く',
  edit: '編集',
  delete: '削除',
  deleted: '試合を削除しました。',
  undo: '戻す',
  incidents: '反則・ペナルティ・失格',
  erasing:
    '「クラブの記録を残す」はオフです。これらの試合は、セッションの終了時またはブラウザを閉じたときに消去されます。',
  erasingSetting: '変更',
  endSession: 'セッションを終了',
  endTitle: 'セッションを終了しますか？',
  endAsk:
    '次の試合から勝利数を数え直します。これらの試合を「過去のセッション」に残しますか？ほかの試合は消去されません。',
  endKeeps: '次の試合から勝利数を数え直します。試合は「履歴」と「過去のセッション」に残ります。',
  endErases: '「クラブの記録を残す」がオフのため、終了した試合は完全に消去されます。',
  unfinishedStay: '未終了の試合は常に残ります。',
  keepRecords: '試合を残す',
  eraseRecords: '試合を消去',
  endAndErase: '終了して消去',
  today: '今日',
  allResults: 'すべての結果',
  earlier: 'これまで',
  underWay: (done: number, total: number): string => `進行中 · ${total}試合中${done}試合終了`,
};

export const replayText: typeof english.replayText = {
  title: 'リプレイ',
  result: '結果',
  watch: '最初から再生',
  openGame: '開く',
  controls: 'リプレイの操作',
  first: '最初へ',
  previous: '前へ',
  play: '再生',
  pause: '一時停止',
  next: '次へ',
  last: '最後へ',
  speed: '速度',
  times: (speed: number): string => `${speed}倍`,
  timeline: 'タイムライン',
  start: '開始',
  position: (position: number, count: number, event: string): string =>
    `${position}/${count}：${event}`,
};

const LINK_LIMIT = `${LIMITS.linkBytes / 1024 / 1024} MB`;

export const shareText: typeof english.shareText = {
  title: '結果を共有',
  handOver: 'この試合を引き継ぐ',
  preview: (headline: string): string => `結果カード：${headline}`,
  drawing: 'カードを作成中…',
  cardFailed: 'このブラウザではカードを作成できませんでした。リンクとテキストは使えます。',
  sendImage: '画像を送る',
  downloadImage: '画像を保存',
  downloaded: '画像をダウンロードしました。',
  copyLink: 'リンクをコピー',
  sendLink: 'リンクを送る',
  copyText: 'テキストをコピー',
  linkCopied: 'リンクをコピーしました。',
  textCopied: 'テキストをコピーしました。',
  copyByHand: '自動でコピーできませんでした。ここからコピーしてください：',
  showQr: 'QRコード',
  showCard: '結果カード',
  qr: 'リンクのQRコード',
  noQr: '試合が多すぎてQRコードにできません。リンクを送るか、1試合ずつ共有してください。',
  noLink: `試合が多すぎてリンク（上限${LINK_LIMIT}）に収まりません。1試合ずつ共有してください。`,
  print: '得点表を印刷',

  dayWinners: (names: readonly string[]): string => {
    if (names.length === 1) return `この日のトップは${names[0]}`;
    return names.length === 2 ? `${names.join('と')}が同率トップ` : 'この日は引き分け';
  },
  likewise: (feat: string, others: readonly string[]): string =>
    `${feat}（${formatList(others)}も同じ）`,
  contents: '共有される内容',
  inLink: 'リンクにはさらに、すべての手とその時刻、反則とペナルティの理由が含まれます。',
  standings: '順位表',
  games: '試合',
  winsOf: (wins: number, games: number): string => `${wins}/${games}`,
  winsCaption: '勝利',
  more: (count: number): string => `ほか${count}件`,
  footer: 'Fiftyで記録',
  handOverSteps: [
    'このスマホ：コードを見せるか、リンクを送り、記録をやめます。',
    '相手のスマホ：それを開いて保存し、続きを記録します。',
  ],
};

export const receiveText: typeof english.receiveText = {
  paste: '共有リンクを貼り付け',
  pasteHelp:
    'チャットからリンクをコピーして、ここに貼り付けてください。「保存」を選ぶまで何も保存されません。',
  link: '共有リンク',
  open: 'リンクを開く',
  pasteFirst: 'リンクを貼り付けてください。',
  title: '共有された試合',
  notStored: '保存するまで、これらの試合はこの端末に残りません。',
  inSafari:
    'Fiftyをホーム画面に追加している場合、Safariで保存した内容はアプリに表示されません。このリンクをコピーして、アプリの「履歴」で貼り付けてください。',
  back: '戻る',
  save: '保存',
  saveTitle: '試合を保存しますか？',
  willSave: (counts: string): string => `保存する内容：${counts}。`,
  alreadyHere: () => 'すでに保存済みの試合です。',
  deletedHere: (count) => `うち${count}件はこの端末で削除済みで、削除されたままです。`,
  showSaved: '履歴で見る',
  addToToday: '今日の履歴に追加',
  addToTodayHelp: 'オフの場合は、試合日ごとに「過去のセッション」に入ります。',
  confirm: (count: number): string => `${formatNumber(count)}試合を保存`,
  saved: (counts: string): string => `保存しました：${counts}。`,
  cannotOpen: 'このリンクは開けません',
  problems: {
    notALink: '試合の共有リンクではありません。共有リンクには「/shared#」が含まれます。',
    cutOff: 'リンクが途中で切れています。もう一度送ってもらい、全体をコピーしてください。',
    altered: 'リンクが途中で書き換えられたか、破損しています。もう一度送ってもらってください。',
    tooLarge: `リンクの内容が${LINK_LIMIT}を超えています。試合を減らして送ってもらってください。`,
    newer: '新しいバージョンのFiftyで作られたリンクです。Fiftyを更新してから開き直してください。',
    notSaved: 'ストレージに空きがないか使用できないため、試合を保存できませんでした。',
    changed: 'この端末の試合が変更されました。もう一度お試しください。',
    deviceIsNewer:
      'この端末には新しいバージョンのFiftyの試合があります。先にFiftyを更新してください。',
  },
  nothingChanged: '何も変更されていません。',
  saveToPlay: 'この試合を保存すると、この端末で続きを記録できます。',
};

export const mergeText: typeof english.mergeText = {
  whoIsWho: '同じ人ですか？',
  whoIsWhoHelp: 'すでに登録済みの選手かもしれません。確認は一度だけで、答えは記憶されます。',
  samePerson: '同じ人',
  sameAs: (name) => `${name}と同じ人`,
  yours: (name, games) => `この端末の${name}（${games}試合）`,
  somebodyElse: '別の人',
  carryOn: '続ける',
  duplicates: '同じ試合ですか？',
  duplicatesHelp:
    '表計算ファイルから両方の端末に入った試合かもしれません。1つの試合に結果が2つある場合は、履歴でどちらかを選びます。',
  here: 'この端末',
  arriving: '受信',
  moreAlike: (count) => `ほかに、日付・選手・結果が同じ試合が${count}件あります。`,
  oneGame: '同じ試合',
  twoGames: '別の試合',
  restoreTitle: 'このバックアップを復元しますか？',
  willRestore: (counts) => `復元の内容：${counts}。`,
  alsoNew: (players, tournaments) => `新規：選手${players}人、大会${tournaments}件。`,
  bad: {
    damaged: (records) => `このバックアップ内で破損しています：${records}。`,
    newer: (records) => `新しいバージョンのFiftyが必要です：${records}。`,
  },
  badHelp: '残りは復元できます。読み込めないデータは退避され、設定からダウンロードできます。',
  more: (count) => `ほか${count}件`,
  restore: '復元',
  restoreRest: '残りを復元',
  versions: '記録が2通りある試合',
  versionsHelp:
    'この試合は、別々の場所で違う内容が記録されました。使う記録を選んでください。ほかの記録も保管されます。',
  countsNow: '現在の集計対象',
  otherVersion: 'もう一方の記録',
  firstDifference: (move) => `最初の違いは${move}番目の入力です。`,
  sameMoves: 'プレイ中の入力は同じです。結果または詳細が異なります。',
  endsHere: 'これ以降の入力はありません。',
  noMoves: '結果だけが入力されています。',
  unrated: 'レート外',
  useVersion: 'この記録を使う',
  chosen: 'この記録を集計します。',
};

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
  records: '保存した試合',
  keepRecords: 'クラブの記録を残す',
  keepOn: 'セッションが終わっても、試合は「過去のセッション」に残ります。',
  keepOff:
    'セッションが終わるかブラウザを閉じると、終了した試合は消去されます。未終了の試合と過去のセッションは残ります。',
  backup: 'バックアップ',
  backupHelp:
    '試合の保存先は、この端末だけです。バックアップを復元すると、その試合が追加されます。',
  saveBackup: 'バックアップを保存',
  restore: 'バックアップを復元',
  restoring: '復元中…',
  describeMerge,
  restored: (counts: MergeCounts): string => `復元しました：${describeMerge(counts)}。`,
  restoredUnread: (count: number): string =>
    `読み込めなかったデータ${formatNumber(count)}件を退避しました。`,
  problems: {
    empty: 'ファイルが空です。',
    cutOff: 'バックアップが途中で切れているか、破損しています。ファイルをコピーし直してください。',
    notUtf8:
      'ほかのアプリで変更され、UTF-8ではなくなったため、名前が文字化けします。Fiftyが保存したままのファイルを選んでください。',
    notABackup:
      'Fiftyのバックアップではありません。Fiftyが保存したままの.jsonファイルを選んでください。',
    newer: '新しいバージョンのFiftyのバックアップです。先にFiftyを更新してください。',
    tooLarge: `ファイルが上限の${LIMITS.backupBytes / 1024 / 1024} MBを超えています。`,
    notSaved: 'ストレージに空きがないか使用できないため、バックアップを復元できませんでした。',
    changed: 'この端末の試合が変更されました。もう一度お試しください。',
    deviceIsNewer:
      'この端末には新しいバージョンのFiftyの試合があります。先にFiftyを更新してください。',
  },
  nothingChanged: '何も変更されていません。',
  setAside: '退避したデータ',
  setAsideHelp: '読み込めなかったデータです。そのままの状態で保管しています。',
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
  pages: {
    device: 'この端末',
    sounds: 'サウンドとリマインダー',
    club: 'クラブ名とレート',
    tournaments: '大会の初期設定',
    pin: '管理者PIN',
    spreadsheets: '表計算ファイル',
  },
  allSettings: '設定の一覧',
};
