import { LIMITS } from '../../domain/core/limits.ts';
import { MOST_COLUMNS } from '../../domain/formats/sheets/import/table.ts';
import { formatNumber } from '../format.ts';
import type * as english from '../import-problems.ts';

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
    binary: 'テキストでもExcelのブックでもないファイルです。',
  },
  writes: {
    cancelled: 'キャンセルしました。',
    overtaken: '一部の試合はすでに保存されています。プレビューをもう一度確認してください。',
    notSaved: 'ストレージに空きがないか、使用できません。',
    deviceIsNewer:
      'この端末には新しいバージョンのFiftyのデータがあります。先にFiftyを更新してください。',
  },
  where: (line: number, column: string | null, header = ''): string =>
    `${line}行目${column ? `、${column}列` : ''}${header && `（${header}）`}：`,
  rows: {
    openQuote: '引用符が閉じられていません。',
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
    otherEvent: '別の大会',
  },
};
