import type { Counts, Kind } from '../../domain/records/import-log.ts';
import { formatList, formatNumber, plural } from '../format.ts';
import type * as english from '../import.ts';

const THINGS: Record<Kind, { other: string }> = {
  players: { other: '選手#人' },
  tournaments: { other: '大会#件' },
  entrants: { other: '参加者#組' },
  matches: { other: '#試合' },
};

const things = (kind: Kind, count: number): string => plural(count, THINGS[kind]);

const leftOut = ({ skipped, failed }: Counts): string =>
  `スキップ${formatNumber(skipped)}件、エラー${formatNumber(failed)}件`;

export const importText: typeof english.importText = {
  title: 'インポート',
  choose: 'ファイルを選択',
  chooseAnother: '別のファイルを選択',
  drop: '表計算ファイルの取り込み',
  dropHelp:
    '選手、大会、参加者、結果をCSVやExcelから取り込めます。選択、ドロップ、貼り付けをすると、まずプレビューが表示されます。',
  oneAtATime: '最初のファイルだけを開きました。残りはこのあとで取り込んでください。',
  paste: 'セルを貼り付け',
  pasteLabel: '表計算ソフトからコピーしたセル（見出しを含む）',
  pasteRead: 'プレビュー',
  pasted: '貼り付けたセル',
  discard: 'プレビューを閉じる',
  templates: 'テンプレート',
  templatesHelp: '見出しと記入例が入っています。独自の見出しでも読み込める場合があります。',
  kinds: { players: '選手', tournaments: '大会', entrants: '参加者', matches: '試合' },
  ownKind: (game: string): string => `${game}の結果`,
  template: (kind: string): string => `${kind}のテンプレート`,

  reading: '読み込み設定',
  kind: 'ファイルの種類',
  unknownKind: '見出しを認識できませんでした。ファイルの種類を選び、列を指定してください。',
  oddResults:
    '選手名簿ではなく、試合結果のようです。Fiftyは「試合」テンプレートのように、対戦者と得点を1試合1行で読み込みます。',
  chooseOne: '選択…',
  tournament: '取り込み先の大会',
  noTournament: 'なし',
  needsTournament: '参加者を追加する大会を選んでください。',
  makeTournament: '新しい大会',
  event: '取り込む大会',
  allEvents: 'すべての大会',
  game: 'ゲーム',
  ratingsFor: 'レートの対象ゲーム',
  day: '日付のない行に使う日付',
  dateQuestion: (text: string): string => `「${text}」はどの日付ですか？`,
  orders: { dmy: '日・月・年', mdy: '月・日・年', ymd: '年・月・日' },
  createPlayers: '新しい選手を登録',
  refusesPlayers: '未登録の名前がある行はエラーになります。',
  columns: '列',
  column: (letter: string, header: string): string => (header ? `${letter} · ${header}` : letter),
  allUsed: 'すべて使用',
  notUsed: '使用しない',
  unused: (headers: readonly string[]): string => `未使用：${formatList(headers)}`,
  missing: (headers: readonly string[]): string =>
    `${formatList(headers)}の列が見つかりません。「列」で選んでください。`,
  file: 'ファイル',
  encoding: '文字コード',
  encodings: {
    'utf-8': 'UTF-8',
    'utf-16le': 'UTF-16',
    'utf-16be': 'UTF-16（ビッグエンディアン）',
    'windows-1252': 'Windows-1252（西欧）',
    shift_jis: 'Shift-JIS（日本語）',
    macintosh: 'Mac Roman',
    'windows-1250': 'Windows-1250（中欧）',
    'windows-1251': 'Windows-1251（キリル文字）',
    'windows-1254': 'Windows-1254（トルコ語）',
    'windows-1257': 'Windows-1257（バルト諸語）',
  },
  doubtful: '文字化けしているようです。名前が正しく表示される文字コードを選んでください。',
  worksheet: 'シート',
  hasHeader: '見出し行あり',
  headerOn: (line: number): string => `見出しは${line}行目`,

  names: '名前',
  nearHelp: 'すでに登録されている人かもしれません。それぞれの答えを確認してください。',
  whoIs: (name: string): string => `${name}は誰ですか？`,
  somebodyNew: (near: readonly string[]): string => `新しい選手（${formatList(near)}とは別人）`,
  sameAs: (name: string, remembered: boolean): string =>
    `${name}と同一人物${remembered ? '（記憶済み）' : ''}`,
  newPlayers: (count: number): string => `新しい選手${formatNumber(count)}人`,
  matchedPlayers: (count: number): string => `登録済みの選手${formatNumber(count)}人`,
  more: (count: number): string => `ほか${formatNumber(count)}件`,
  setsK: (before: number, after: number): string =>
    `ファイルに合わせて、クラブのEloのK値も${before}から${after}に変更します。`,

  questions: '確認が必要な行',
  topics: {
    score: { no: 'この行を除く', yes: 'そのままインポート' },
    surplus: { no: 'この行を除く', yes: '超えた分を除いてインポート' },
    repeat: { why: '同じ結果の試合がすでにあります。', yes: '同じ試合', no: '別の試合' },
    correction: { why: 'すでにある試合と似ています。', yes: 'その試合の修正', no: '別の試合' },
    outdated: {
      why: 'この試合はその後に修正されています。',
      yes: 'ファイルの内容に戻す',
      no: '修正を残す',
    },
    renamed: { yes: '同じ大会の名前の変更', no: '別の大会' },
    unplayed: { why: '誰も得点していません。', no: '実施されなかった', yes: '実施された' },
  },
  likeTournament: (name: string): string => `「${name}」と日付も参加者も同じです。`,
  corrects: 'すでにある試合を修正します。',
  here: '現在',
  inFile: 'ファイル',
  round: (round: string): string => `ラウンド${round}`,
  table: (table: string): string => `テーブル${table}`,
  rowsToCheck: (count: number): string => `要確認${formatNumber(count)}行`,
  sameForAll: (count: number): string => `${formatNumber(count)}件すべてに適用`,

  preview: 'プレビュー',
  line: '行',
  outcome: '処理',
  filters: { all: 'すべて', imported: '取込可', skipped: 'スキップ', failed: 'エラー' },
  verdicts: { add: '新規', update: '更新', skip: 'スキップ', fail: 'エラー' },
  answerFirst: '先に上の質問に回答',
  toCheck: (count: number): string => `似た名前${formatNumber(count)}件`,
  leftOut,
  commit: (kind: Kind, count: number): string => `${things(kind, count)}をインポート`,
  busy: { reading: '読み込み中…', saving: '保存中…', undoing: '取り消し中…' },
  done: (kind: Kind, counts: Counts): string =>
    `${things(kind, counts.imported)}をインポートしました（${leftOut(counts)}）。`,
  downloadFailed: 'エラー行をダウンロード',
  see: '確認する',

  history: 'インポート履歴',
  noHistory: 'インポートはここに表示され、1回分ずつまとめて取り消せます。',
  things,
  undo: '取り消す',
  undoOne: (file: string): string => `${file}のインポートを取り消す`,
  undoTitle: 'このインポートを取り消しますか？',
  undoHelp: (file: string): string => `${file}から取り込んだ内容を取り消します。`,
  undoParts: {
    removes: '削除される試合',
    edited: 'その後に編集され、同じく削除される試合',
    reverts: '元に戻る試合',
    players: '削除される選手',
    tournaments: '削除される大会',
    held: 'ほかの取り込み元にもあるため残る試合',
    kept: 'ほかで使われているため残るもの',
    nothing: '試合、選手、大会は削除されません。',
  },
  undoConfirm: 'インポートを取り消す',
  isUndone: '取消済み',
  undone: (kept: readonly string[]): string =>
    kept.length === 0
      ? 'インポートを取り消しました。'
      : `インポートを取り消しました。${formatList(kept)}は、ほかで使われているため残しました。`,
};
