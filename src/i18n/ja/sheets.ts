import { LIMITS } from '../../domain/core/limits.ts';
import { MOST_COLUMNS } from '../../domain/formats/sheets/import/parsed-sheet.ts';
import type { ImportCounts, ImportKind } from '../../domain/records/import-log.ts';
import type * as english from '../en/sheets.ts';
import { formatList, formatNumber, plural } from '../format.ts';

const THINGS: Record<ImportKind, { other: string }> = {
  players: { other: '選手#人' },
  tournaments: { other: '大会#件' },
  entrants: { other: '参加者#組' },
  matches: { other: '#試合' },
};

const things = (kind: ImportKind, count: number): string => plural(count, THINGS[kind]);

const leftOut = ({ skipped, failed }: ImportCounts): string =>
  `スキップ${formatNumber(skipped)}件、エラー${formatNumber(failed)}件`;

export const importText: typeof english.importText = {
  title: 'インポート',
  choose: 'ファイルを選択',
  chooseAnother: '別のファイルを選択',
  drop: '表計算ファイルの取り込み',
  dropHelp:
    'ExcelやCSVのファイルから、結果・選手・大会を取り込めます。保存する前にプレビューで確認できます。',
  oneAtATime: '最初のファイルだけを開きました。残りはこのあとで取り込んでください。',
  paste: 'セルを貼り付け',
  pasteLabel: '表計算ソフトからコピーしたセル（見出しを含む）',
  pasteRead: 'プレビュー',
  pasted: '貼り付けたセル',
  discard: 'プレビューを閉じる',
  templates: 'テンプレート',
  templatesHelp: 'これから記録を始める場合に使えます。すでにある表は、そのまま取り込めます。',
  kinds: { players: '選手', tournaments: '大会', entrants: '参加者', matches: '試合' },
  ownKind: (game: string): string => `${game}の結果`,
  template: (kind: string): string => `${kind}のテンプレート`,

  reading: '読み込み設定',
  kind: 'ファイルの種類',
  unknownKind: 'このファイルの読み方を判断できません。下でファイルの形を選んでください。',
  remembered: '同じ列を持つ前回のファイルと同じ設定で読み込みます。',
  shape: '表の形',
  whichShape: 'ファイルにいちばん近い図はどれですか？',
  shapes: {
    matches: '名前の横に得点',
    scoreCell: '両者の得点が1つのセル',
    winners: '勝者と敗者',
    seats: '4人と2つの得点',
    lists: '名前と得点のリスト',
    rows: '1人につき1行',
    grid: '1人につき1列',
  },
  whichColumns: 'どの列に何がありますか？',
  slots: {
    side: (number: number): string => `選手・チーム${number}`,
    player: (number: number): string => `選手${number}`,
    score: (number: number): string => `得点${number}`,
    bothScores: '両者の得点',
    winner: '勝者',
    loser: '敗者',
    winnerScore: '勝者の得点',
    loserScore: '敗者の得点',
    players: '名前のリスト',
    scores: '得点のリスト',
    gameNumber: '試合番号',
    playerOrTeam: '選手・チーム',
    ownScore: '得点',
    partner: 'パートナー',
    date: '日付',
  },
  noColumn: 'なし',
  confirmShape: 'この形で読み込む',
  unusedQuestion: (count: number): string =>
    plural(count, { other: '重要そうな列が読み込まれていません。何の列ですか？' }),
  leaveOut: (count: number): string => plural(count, { other: '読み込まない' }),
  pairs: 'ペア',
  pairQuestion: (text: string): string => `「${text}」は何人ですか？`,
  people: (count: number): string => plural(count, { other: '#人' }),
  checkPairs: 'ペアを確認',
  pairingQuestion: '誰と誰がペアですか？',
  pairings: {
    inOrder: '1と2 対 3と4',
    alternating: '1と3 対 2と4',
  },
  winnersGet: (score: number): string =>
    `敗者の得点しかないため、勝者の得点は目標の${score}点とします。`,
  dropsScores: '勝者の得点しかない試合は、得点なしで取り込みます。',
  noScores: (count: number): string =>
    plural(count, {
      other: '#試合は得点がありません。レートには反映されますが、得点の集計には入りません。',
    }),
  fillsDates: '空欄の日付は上の行と同じ',
  noHeader: '見出しなし',
  noVisibleSheet:
    '表示されているシートには取り込める行がありません。読み込むシートを選んでください。',
  hiddenSheet: (name: string): string => `${name}（非表示）`,
  setsStart: (before: number, after: number): string =>
    `クラブの初期レートも、ファイルに合わせて${before}から${after}に変わります。`,
  likeLine: (line: string): string => `${line}行目は同じ試合かもしれません。`,
  withLine: (line: number): string => `${line}行目と同じ試合`,
  draw: '引き分け',
  whichNames: 'リストに複数の列があります。名前の列を選んでください。',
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
  encodingQuestion:
    'このファイルの文字には複数の読み方があります。名前が正しく表示されているのはどれですか？',
  encodings: {
    'utf-8': 'UTF-8',
    'windows-1252': 'Windows-1252（西欧）',
    shift_jis: 'Shift-JIS（日本語）',
    macintosh: 'Mac Roman',
    'windows-1250': 'Windows-1250（中欧）',
    'windows-1251': 'Windows-1251（キリル文字）',
    'windows-1254': 'Windows-1254（トルコ語）',
    'windows-1257': 'Windows-1257（バルト諸語）',
  },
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
    oneMatch: {
      yes: '同じ試合',
      no: '別の試合',
    },
    teams: {
      why: '結果が同じ選手は、同じチームのようです。',
      yes: '2つのチーム',
      no: '全員が個人',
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
  commit: (kind: ImportKind, count: number): string => `${things(kind, count)}をインポート`,
  busy: { reading: '読み込み中…', saving: '保存中…', undoing: '取り消し中…' },
  done: (kind: ImportKind, counts: ImportCounts): string =>
    `${things(kind, counts.imported)}をインポートしました（${leftOut(counts)}）。`,
  downloadFailed: 'エラー行をダウンロード',
  see: '取り込んだ内容を見る',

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

type Details = readonly (string | number)[];

const MB = 1024 * 1024;
const SAVE_AS = '.xlsxまたはCSV UTF-8で保存してください。';

const range = ([min, max]: Details): string => (min === max ? `${min}` : `${min}〜${max}`);

export const problemText: typeof english.problemText = {
  nothingChanged: '何も変更されていません。',
  files: {
    empty: 'ファイルが空です。',
    noRows: 'ファイルに1行しかありません。見出し行と、その下のデータ行が必要です。',
    tooLarge: `ファイルが上限の${LIMITS.sheetBytes / MB} MBを超えています。`,
    unpacksTooLarge: `ブックの展開後のサイズが上限の${LIMITS.workbookBytes / MB} MBを超えています。`,
    tooManyRows: `ファイルが上限の${formatNumber(LIMITS.sheetRows)}行を超えています。`,
    tooManyColumns: `ファイルが上限の${MOST_COLUMNS}列を超えています。`,
    tooManyCells: `ブックの範囲が${formatNumber(LIMITS.workbookCells)}セルを超えています。表から遠く離れたセルを削除するか、シートをCSVで保存してください。`,
    unreadable: 'ファイルを開けませんでした。変更した場合は、選び直してください。',
    badWorkbook: `zipファイルか、破損したブックです。${SAVE_AS}`,
    readerMissing:
      'ブックを読み込む機能を取得できませんでした。更新の直後に起こることがあります。再読み込みして、もう一度ファイルを選んでください。',
    oldExcel: `古い.xls形式か、パスワード付きのブックです。${SAVE_AS}`,
    openDocument: `OpenDocument形式のファイルです。${SAVE_AS}`,
    archive: '圧縮ファイルです。先に展開してください。',
    pdf: 'PDFファイルです。元の表計算ファイルを選んでください。',
    backup: 'Fiftyのバックアップです。設定から復元してください。',
    markup: `表ではなく、ウェブページ、XML、JSONのいずれかです。${SAVE_AS}`,
    utf32: `UTF-32のファイルです。${SAVE_AS}`,
    binary: `Excelのブックでも、Fiftyが読めるテキストでもないファイルです。${SAVE_AS}`,
  },
  openQuote: 'セルの先頭の引用符が閉じられていません。削除するか、セルの末尾にも付けてください。',
  writes: {
    cancelled: 'キャンセルしました。',
    changed: '一部の試合はすでに保存されています。プレビューをもう一度確認してください。',
    notSaved: 'ストレージに空きがないか、使用できません。',
    deviceIsNewer:
      'この端末には新しいバージョンのFiftyのデータがあります。先にFiftyを更新してください。',
  },
  where: (line: number, column: string | null, header = ''): string =>
    `${line}行目${column ? `、${column}列` : ''}${header && `（${header}）`}：`,
  rows: {
    hugeCell: `セルに入る文字数は${formatNumber(LIMITS.cellLength)}文字までです。`,
    extraCells: '見出しよりセルの数が多くなっています。値に区切り文字が含まれていませんか？',
    cutOff: 'ファイルがこの行の途中で終わっています。',
    cellError: ([text]) =>
      `「${text}」は表計算のエラー値です。数式を直すか、値を入力してください。`,
    missing: '値がありません。',
    badNumber: (bounds) => `${range(bounds)}の整数にしてください。`,
    badWord: (words) => `次のいずれかにしてください：${words.join('、')}`,
    badDate: '日付として読めません。2026-06-14の形式で入力してください。',
    badTime: '時刻として読めません。18:30の形式で入力してください。',
    future: '未来の日付です。',
    badId: 'Fiftyが書き出した値と異なります。新しい行では空欄にしてください。',
    idRepeated: '前の行に同じIDがあります。新しい試合では空欄にしてください。',
    badLog: 'ログが破損しているか、行の内容と合いません。空欄にすると、各列の値から作成します。',
    newerLog: 'この大会には新しいバージョンのFiftyが必要です。',
    tooLong: `名前は${LIMITS.nameLength}文字以内にしてください。`,
    garbled: ([text]) =>
      `「${text}」が文字化けしています。別の文字コードを試すか、入力し直してください。`,
    comma: ([text]) =>
      `「${text}」は1人の名前ですか？　パートナーは「&」、参加者は「;」で区切ってください。`,
    unknownPlayer: ([name]) => `「${name}」という選手はいません。`,
    namesakes: ([name]) => `「${name}」という選手が複数います。「名前」でどの人か選んでください。`,
    samePerson: ([name]) => `この行で${name}が重複しています。`,
    sameTeamName: '同じ名前のチームがあります。',
    sideCount: (bounds) => `この試合には${range(bounds)}チームが必要です。`,
    sideSize: (bounds) => `1チームの人数は${range(bounds)}人にしてください。`,
    badSets: '全チームに「50 | 32」のようなセットごとのスコアが必要です。',
    setTotal: ([total]) => `各セットの合計は${total}です。`,
    badScores:
      '50-37のように両者の得点を書いてください。片方の得点なら、「列」でどちらかを選んでください。',
    scoreAsDate:
      '表計算ソフトが得点を日付に変えています。列の書式を文字列にして、入力し直してください。',
    listLengths: ([names, scores]) => `名前の数（${names}）と得点の数（${scores}）が合いません。`,
    twiceInMatch: ([name]) => `${name}がこの試合に2回出てきます。試合を区別する列はありますか？`,
    partnerDiffers: ([line]) => `${line}行目のパートナーと結果が違います。`,
    opponentDiffers: ([line]) => `${line}行目の相手の得点と違います。`,
    noWinner: '勝者が分かりません。',
    twoWinners: ([name]) => `別のセル（${name}）と食い違っています。`,
    severalFirst: '1位が複数います。複数の試合ではありませんか？',
    badTable: (names) => `テーブルは1以上の数か、次のいずれかにしてください：${names.join('、')}`,
    badWinner: (words) => `勝者は空欄か、次のいずれかにしてください：${words.join('、')}`,
    wrongWinner: ([winner]) => `得点と矛盾しています。得点による結果は「${winner}」です。`,
    surplus: `1試合は${LIMITS.maxSides}組まで、1組は${LIMITS.playersPerSide}人までです。これは上限を超えています。`,
    otherGame: '別のゲームの大会です。',
    played: 'この試合は1手ずつ記録されています。種目や組数、人数は行から変更できません。',
    alreadyPlayed: ([round]) => `どちらかが第${round}ラウンドで別の試合に出ています。`,
    noFixture: 'この大会に、この組み合わせの未消化の試合はありません。',
    otherDraw: '試合がトーナメント表と一致しません。先に参加者とシードを設定してください。',
    level: 'トーナメント戦には勝者が必要です。',
  },
  skips: {
    known: '登録済み',
    differs: '修正済み',
    deleted: '削除済み',
    repeated: '重複',
    bye: '不戦勝',
    unplayed: '未実施',
    header: '見出し',
    total: '合計',
    otherTable: '別の表',
    otherEvent: '別の大会',
  },
};

export const exportText: typeof english.exportText = {
  title: 'エクスポート',
  help: 'Excel、Numbers、Googleスプレッドシートで文字化けせずに開けるCSVファイルです。「選手」「大会」「試合」は再インポートでき、同じランキングを再現できます。',
  only: (count: number): string => `選択した${formatNumber(count)}人に関するデータのみです。`,
  everybody: 'クラブ全体',
  files: 'ファイル',
  sheets: {
    players: { label: '選手', detail: '名前、状態、初期レート' },
    matches: { label: '試合', detail: 'すべての結果と、その日付・対戦者' },
    tournaments: { label: '大会', detail: '形式、参加者、優勝者' },
    rankings: { label: 'ランキング', detail: 'ゲームごとの順位、Elo、勝率' },
    partnerships: { label: 'ペア成績', detail: '各ペアの成績' },
    report: { label: 'クラブレポート', detail: 'ランキングとグラフの元データ' },
  },
  moveSheets: { molkky: '投てき', euchre: 'ハンド' },
  moves: (game: string): string => `${game}で入力したすべての記録`,
  preparing: '準備中…',
  separator: '区切り文字',
  separators: [
    { value: ',', label: 'カンマ', detail: '日本語版・英語版のExcel向け：1016.5' },
    {
      value: ';',
      label: 'セミコロン',
      detail: 'フィンランド語・フランス語・ドイツ語版のExcel向け：1016,5',
    },
  ],
  empty: 'エクスポートするデータがありません',
  emptyHelp:
    '試合をするか、結果を入力するか、表計算ファイルをインポートしてください。デモクラブは対象外です。',
};
