import type * as english from '../en/chance.ts';

export const chanceText: typeof english.chanceText = {
  title: '勝つ確率',
  switchHelp: '得点の下に、最も有利な側を表示します。',
  toWin: (chance) => `の勝つ確率 ${chance}`,
  draw: '引き分け',
  chart: '1投ごとの、それぞれの勝つ確率',
  turningThrow: '流れを変えた1投',
  rose: (name, from, to) => `${name}：${from}から${to}へ`,
  wonFrom: (name, chance) => `${name}が確率${chance}から逆転勝ち`,
  fromPlayers: (throws) => `このプレーヤーたちの過去${throws}投に基づきます。`,
  fromClub: 'このプレーヤーたちの過去の投てきがないため、全員をクラブの平均として計算します。',
  fromDefault: '過去の投てきがわからないため、全員を仮定の平均的なプレーヤーとして計算します。',
  seesScores: '見ているのは得点だけで、スキットルの位置は考慮しません。',
  failed: '勝つ確率を計算できませんでした。ページを再読み込みしてください。',
};

export const accuracyText: typeof english.accuracyText = {
  title: '勝つ確率はどのくらい当たる？',
  working: 'クラブの試合で検証中…',
  tooFew: (games, needed) =>
    `試合が少なすぎます。1投ずつ記録した試合が${needed}試合必要です（現在${games}試合）。`,
  tested: (games) =>
    `1投ずつ記録した直近${games}試合で検証しました。どの試合も、それ以前の投てきだけから予測しています。`,
  error: '予測の誤差',
  errorHelp: '誤差はブライアスコアです。小さいほど良く、0なら完全です。Eloは得点を見ません。',
  when: '誤差',
  atStart: '開始時',
  inPlay: '試合中',
  eloAlone: 'Eloのみ',
  tenths: '予測と結果',
  tenthsHelp: '良い予測なら、70%と予測したうちの約70%が当たります。',
  said: '予測',
  won: '勝利',
  forecasts: '件数',
};
