import type * as english from '../en/heats.ts';

export const heatText: typeof english.heatText = {
  size: '1組の最大数',
  finish: '予選のあと',
  finishes: { finalHeat: '決勝の組で対戦', knockout: '決勝トーナメント', table: '順位表で決定' },
  finalists: '決勝進出数',
  finalRules: '決勝のルール',
  twoSided: (game: string): string => `${game}は2陣営で対戦するため、組別対戦にはできません。`,
  finalHeat: '決勝の組',
  tablePlace: (place: string): string => `予選${place}`,
  won: '1位の回数',
  wonShort: '1位',
  onWon: '1位の回数で決定',
  absent: '欠席',
  absentHelp: '残りの参加者で対戦します。欠席者はこのラウンドの得点がありません。',
  leftOut: (name: string): string => `${name}をこの組から外しました`,
};
