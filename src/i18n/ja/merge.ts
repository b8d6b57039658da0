import type * as english from '../merge.ts';

export const mergeText: typeof english.mergeText = {
  whoIsWho: '同じ人ですか？',
  whoIsWhoHelp:
    'この端末にすでにいるプレイヤーかもしれません。確認は一度だけで、答えは記憶されます。',
  samePerson: '同じ人',
  sameAs: (name) => `${name}と同じ人`,
  yours: (name, games) => `この端末の${name}（${games}ゲーム）`,
  somebodyElse: '別の人',
  carryOn: '続ける',
  duplicates: '同じ試合ですか？',
  duplicatesHelp:
    '表計算ファイルから両方の端末に入った試合かもしれません。1つの試合に結果が2つある場合は、履歴でどちらかを選びます。',
  here: 'この端末',
  arriving: '受信',
  moreAlike: (count) => `ほかに、日付・プレイヤー・結果が同じ試合が${count}件あります。`,
  oneGame: '同じ試合',
  twoGames: '別の試合',
  restoreTitle: 'このバックアップを復元しますか？',
  willRestore: (counts) => `復元の内容：${counts}。`,
  alsoNew: (players, tournaments) => `新規：プレイヤー${players}人、大会${tournaments}件。`,
  bad: {
    damaged: (records) => `このバックアップ内で破損しています：${records}。`,
    newer: (records) => `新しいバージョンのFiftyが必要です：${records}。`,
  },
  badHelp: '残りは復元できます。読み取れないものは、そのままの形で退避されます。',
  more: (count) => `ほか${count}件`,
  restore: '復元',
  restoreRest: '残りを復元',
  versions: '同じゲームの2つのバージョン',
  versionsHelp:
    'このゲームは複数の場所で続けられました。1つのバージョンが集計され、ほかは保管されます。',
  countsNow: '現在の集計対象',
  otherVersion: 'もう一方のバージョン',
  firstDifference: (move) => `最初の違いは${move}番目の入力です。`,
  sameMoves: 'プレイ中の入力は同じです。結果または詳細が異なります。',
  endsHere: 'これ以降の入力はありません。',
  noMoves: '経過のない結果です。',
  unrated: 'レーティング対象外',
  useVersion: 'このバージョンを使う',
  chosen: 'このバージョンが集計されます。',
};
