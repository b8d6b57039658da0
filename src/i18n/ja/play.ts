import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../en/play.ts';
import { formatList, formatNumber, plural } from '../format.ts';

export const matchText: typeof english.matchText = {
  unknownPlayer: (side: number): string => `選手${side + 1}`,
  formerMember: (name: string): string => `${name}（削除済み）`,
  team: (names: readonly string[]): string =>
    names.length > 2 ? `チーム${names[0]}` : names.join(' & '),
  scoreWithDetail: (score: number, detail: string): string => `${score}（${detail}）`,
  setScores: (sets: readonly number[], total: number): string => `${sets.join(', ')} = ${total}`,
  toTarget: (points: number): string => `${points}点先取`,
  headStart: (points: number): string => `ハンデ${points}点`,
  typedIn: '結果のみ',
  overridden: (length: string): string => `${length} · 結果編集済み`,
  editResult: '結果を編集',
  computer: 'CPU',
  forfeited: '棄権',
  unrated: 'レート外',
  rated: 'レート対象',
  ratedHelp: 'レート対象の試合は、クラブのレートに反映されます。',
  teamName: (team: number): string => `チーム${team}の名前`,
  teamNameProblems: {
    tooLong: `チーム名は${LIMITS.nameLength}文字以内にしてください。`,
    duplicate: '同じ名前のチームがあります。',
  },
  wins: (name: string): string => `${name}の勝ち`,
  draw: '引き分け',
  abandoned: '中止',
  voidMatch: '結果は無効',
  exclusions: {
    void: '大会で無効のため、レート外・集計対象外',
    undecided: '大会では現在、集計対象外',
  },
  live: '試合中',
  continue: '再開',
  inProgress: '進行中の試合',
  liveGames: '進行中の試合',
  popularGames: '人気の試合',
  recentGames: '最近の試合',
  replay: 'リプレイ',
  replays: (count: number): string => `${formatNumber(count)}回再生`,
  share: '共有',
  reloadToShare:
    '共有機能を読み込めませんでした。Fiftyを再読み込みしてお試しください。試合は保存されています。',
  pasteLink: '共有リンクを貼り付け',
  finalPlaces: '最終順位',
  place: (place: number): string => `${place}位`,
  corrected: '修正済み',
  struck: '取消済み',
  pause: '一時停止',
  paused: '一時停止中',
  resume: '再開',
  absent: {
    missing: {
      title: '試合が見つかりません',
      help: 'この端末に該当する試合はありません。試合は、記録したスマホのブラウザにだけ保存されます。',
    },
    damaged: {
      title: '試合のデータが破損しています',
      help: '読み込めませんでした。バックアップを復元するか、破損したデータを設定からダウンロードしてください。',
    },
    newer: {
      title: '新しいバージョンが必要です',
      help: '新しいバージョンのFiftyで保存された試合です。データはそのまま残っています。Fiftyを更新すると開けます。',
    },
    unavailable: {
      title: '試合を読み込めませんでした',
      help: 'ブラウザのストレージが応答しません。再試行を続けていますが、再読み込みで直ることもあります。',
    },
  },
  someNewer:
    '新しいバージョンのFiftyで保存された試合があります。データはそのまま残っており、更新すると表示されます。',
  someUnavailable:
    'ブラウザのストレージが応答せず、一部の試合を読み込めませんでした。再読み込みしてください。',
  deleted: '削除された試合です',
  deletedHelp: '成績には含まれません。',
  bringBack: '復元',
  refusals: {
    over: '試合は終了しています。続けるには「戻す」をタップしてください。',
    tooManyEntries: `1試合に記録できるのは${formatNumber(LIMITS.entries)}件までです。`,
    nothingToUndo: '戻せる操作がありません。',
    nothingToRedo: 'やり直せる操作がありません。',
    notCorrectable: 'その記録はもう変更できません。',
    unchanged: 'すでに同じ内容です。',
  },
  teamWins: (name: string): string => `${name}の勝ち`,
};

export const gameText: typeof english.gameText = {
  title: (game: string): string => `${game}の試合`,
  undo: '戻す',
  redo: 'やり直す',
  sheet: '得点表',
  scoreSheet: '得点表',
  result: '結果',
  started: '試合開始',
  undone: (what: string): string => `取り消し：${what}`,
  redone: (what: string): string => `やり直し：${what}`,
  changed: (what: string): string => `修正：${what}`,
  removed: (what: string): string => `削除：${what}`,
  anEdit: '修正',
  events: { abandoned: '試合中止', recorded: '結果入力' },
  forfeits: (names: readonly string[]): string => `棄権：${formatList(names)}`,
  voice: '読み上げ',
  voiceHelp: '得点と次の人を読み上げます。',
  voiceOn: '読み上げオン',
  renameTeams: 'チーム名を変更',
  saveNames: '名前を保存',
  showAll: (count: number): string => `全${formatNumber(count)}件を表示`,
  noMoves: 'まだ記録がありません。',
  reviewing: (number: number, count: number): string => `振り返り中：${number}/${count}`,
  backToLive: '試合に戻る',
  more: 'その他',
  handOver: '引き継ぐ',
  handOverToPhone: '別のスマホに引き継ぐ',
  display: 'スコアボード表示',
  print: '得点表を印刷',
  rules: 'ルール',
  resume: '再開',
  leave: '退出',
  leaveTitle: 'この試合から退出しますか？',
  leaveHelp: '中断した試合はホームから再開できます。中止した試合は成績に含まれません。',
  keep: '中断してあとで再開',
  abandon: '試合を中止',
  ranOutTitle: '時間切れになりましたか？',
  ranOutHelp: 'この端末の時計では、試合を表示していない間に時間切れになりました。',
  ranOut: '時間切れ',
  carryOn: (left: string): string => `残り${left}から続ける`,
  lock: '誤操作ロック',
  locked: 'ロック中',
  unlock: 'スライドで解除',
  inserted: (what: string): string => `追加：${what}`,
  comeAndGo: '選手を変更',
  pausedForChanges: '試合は一時停止中です。',
  pausedAndUnrated:
    '試合は一時停止中です。選手を変更すると、勝ち数には入りますが、レートは変わりません。',
  somebodyJoins: '途中から参加',
  somebodyRests: '途中で休む',
  twoStay: '2人いないと続けられないため、今は休めません。',
  sitOut: '休む',
  comeBack: '復帰',
  rematch: 'もう1試合',
  shareToday: '今日の結果を共有',
  margin: (lead: number, name: string): string => `${name}に${lead}点差`,
  winsToday: (count: number): string => `今日${count}勝`,
};

export const setupText: typeof english.setupText = {
  title: '試合の設定',
  game: 'ゲーム',
  done: '完了',
  unrated: 'レート外',
  noSuchGame: 'リンクで指定されたゲームは、このバージョンにはありません。',
  noSuchRules: 'リンクで指定されたルールは、このバージョンにはありません。',
  against: ' 対 ',
  playInTeams: 'チーム戦',
  teamsHelp: `1チーム1〜${LIMITS.playersPerSide}人です。選手一覧の下で編成できます。`,
  teams: 'チーム',
  team: (number: number): string => `チーム${number}`,
  teamOf: (player: string): string => `${player}のチーム`,
  teamCount: 'チーム数',
  teamsCounted: (count: number): string => `${count}チーム`,
  draw: 'ランダムに分ける',
  throws: (place: number): string => (place === 1 ? '先攻' : `${place}番手`),
  emptyTeam: 'メンバーなし',
  needTwoTeams: '2つ以上のチームに選手を入れてください。',
  teamTooLarge: `1チームは${LIMITS.playersPerSide}人までです。チームを増やすか、選手を移してください。`,
  tooManySides: `個人戦は${LIMITS.maxSides}人までです。人数を減らすか、チーム戦にしてください。`,
  discarded: '変更は反映されていません。「元に戻す」で取り戻せます。',
  replaced: '以前の設定を置き換えました。',
  dealtAgain: 'チームを分け直しました。',
  balance: '実力をそろえて抽選',
};

export const displayText: typeof english.displayText = {
  title: 'スコアボード',
  fullScreen: '全画面',
  close: 'スコアボードを閉じる',
};

export const punctuation: typeof english.punctuation = {
  sentences: (parts: readonly string[]): string => parts.join('。'),
  series: (parts: readonly string[]): string => parts.join('、'),
  labelled: (label: string, value: string | number): string => `${label}：${value}`,
  noted: (text: string, note: string): string => `${text}（${note}）`,
};

const resetWord = 'リセット';

export const pinText: typeof english.pinText = {
  title: '管理者PIN',
  pin: 'PIN',
  confirm: '確定',
  wrong: 'PINが違います。何も変更されていません。',
  noSecurity: 'PINは、共用のスマホでの誤操作を防ぐだけです。スマホがあれば、誰でも解除できます。',
  asksFor:
    'クラブ設定、名前の変更、統合、削除のほか、結果の記録から5分を過ぎた編集にPINが必要です。',
  forgot: 'PINを忘れた場合',
  forgotHelp: 'PINを解除して、設定から新しく登録できます。試合は消えません。',
  resetWord,
  resetLabel: `確認のため「${resetWord}」と入力`,
  typeResetWord: `先に「${resetWord}」と入力してください。`,
  set: 'PINを設定',
  change: 'PINを変更',
  remove: 'PINを解除',
  save: 'PINを保存',
  newPin: '新しいPIN',
  repeat: 'もう一度入力',
  malformed: 'PINは4〜12桁の半角数字にしてください。',
  mismatch: '2つのPINが一致しません。',
  notKept:
    'このブラウザではPINを保存できませんでした。httpsのアドレスで開き、ストレージを有効にしてください。',
  saved: 'PINを設定しました。',
  removed: 'PINを解除しました。',
};

export const installText: typeof english.installText = {
  title: 'Fiftyをインストール',
  iosSteps: [
    'ブラウザのツールバーで共有ボタンをタップします。',
    '下にスクロールして「ホーム画面に追加」を選びます。',
    '電波があるうちに、追加されたアイコンから一度Fiftyを開きます。',
  ],
  iosNote:
    'プレイの前にインストールしてください。Safariで記録した試合はアプリに表示されず、Safariは1週間開かなかったサイトのデータを消去します。試合は設定のバックアップで移せます。',
  otherSteps: [
    'ブラウザのメニューを開きます。',
    '「アプリをインストール」「ホーム画面に追加」「Dockに追加」のいずれかを選びます。',
  ],
  otherNote:
    '項目がない場合は、このページをブックマークしてください。同じようにオフラインで使えます。',
};

export const scoreCheckText: typeof english.scoreCheckText = {
  tooHigh: (most: number): string => `得点は${most}点を超えられません。`,
  totalTooHigh: (most: number): string => `得点の合計は${most}点を超えられません。`,
  tooManySets: (most: number): string => `試合は第${most}セットで終了しています。`,
  severalReached: (target: number): string => `${target}点に到達して勝てるのは1組だけです。`,
  noneReached: (target: number): string => `誰も${target}点に到達していません。`,
  wrongHands: (hands: number): string => `この得点はハンド数（${hands}）と合いません。`,
  wrongSides: (sides: number): string => `このゲームは${sides}組で対戦します。`,
  unfinished: 'この得点では試合は終わっていません。',
  wrongPlaces: '順位と得点が合いません。',
  inSet: (set: number, reason: string): string => `第${set}セット：${reason}`,
  title: 'このスコアで合っていますか？',
  saveAnyway: 'このまま保存',
  change: 'スコアを直す',
};

export const tableText: typeof english.tableText = {
  first: '最初のページ',
  previous: '前のページ',
  next: '次のページ',
  last: '最後のページ',
  pagesOf: (label: string): string => `${label}のページ`,
  range: (from: number, to: number, count: number): string =>
    `${formatNumber(from)}〜${formatNumber(to)} / ${formatNumber(count)}件`,
  asTable: '表で表示',
  fewer: '減らす',
  more: '増やす',
  score: 'スコア',
  setShort: (set: number): string => `第${set}`,
  inSet: (name: string, set: number): string => `${name}の第${set}セット`,
};

export const sheetLinkText: typeof english.sheetLinkText = {
  title: '表計算ファイル',
  help: '選手、大会、結果をCSVやExcelから取り込んだり、CSVに書き出したりできます。',
  import: 'インポート',
  export: 'エクスポート',
  exportSelected: '選択分をエクスポート',
  fromFile: 'ファイルから',
  importResults: { label: '結果をインポート', detail: 'CSVやExcelのファイルから取り込みます。' },
};

export const missingText: typeof english.missingText = {
  withheld: '一部の集計を表示していません。',
  causes: {
    club: {
      damaged: 'クラブの設定が破損しているため、レートを計算できません。',
      newer: 'クラブの設定が新しいバージョンのFiftyで保存されているため、レートを計算できません。',
    },
    tournament: {
      damaged: '大会のデータが破損しているため、どの試合を集計すべきかわかりません。',
      newer: '新しいバージョンのFiftyで保存された大会があり、どの試合を集計すべきかわかりません。',
    },
  },
  leftOut: (count: number): string =>
    plural(count, { other: 'データが破損した試合や選手#件は、この集計に含まれていません。' }),
  remedies: {
    damaged: 'バックアップから戻せる場合があります。',
    newer: '読み込むにはFiftyを更新してください。',
  },
  restore: 'バックアップを復元',
  goOn: '除外して続ける',
  confirm: 'このデータを除外して続けますか？',
  effects: {
    club: 'レートは標準の設定で計算され、以前と変わることがあります。',
    tournament: 'その大会の試合は、無効になっていたものも含めてすべて集計されます。',
    leftOut: '集計はそのままで、このお知らせが消えます。',
  },
  kept: 'データは保管され、読み込めるようになれば再び使われます。',
};

export const lookText: typeof english.lookText = {
  colour: '色',
  colours: [
    '赤',
    'オレンジ',
    '山吹色',
    '黄',
    '緑',
    'ミント',
    'ターコイズ',
    '空色',
    '青',
    'すみれ色',
    '紫',
    'ピンク',
  ],
  emoji: '絵文字（任意）',
  notAnEmoji: '絵文字を1つ入力するか、空欄にしてください。',
  choosePhoto: '写真を選ぶ',
  removePhoto: '写真を外す',
  photoHelp: '写真はこの端末とバックアップにだけ保存されます。リンクや共有画像には入りません。',
  notAPicture: 'このファイルは画像として読み込めません。JPEGかPNGを選んでください。',
  tooLarge: `ファイルが上限の${LIMITS.photoBytes / 1024 / 1024} MBを超えています。`,
  save: '保存',
};
