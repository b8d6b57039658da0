import type * as english from '../score-check.ts';

export const scoreCheckText: typeof english.scoreCheckText = {
  tooHigh: (most: number): string => `得点は${most}点を超えられません。`,
  totalTooHigh: (most: number): string => `得点の合計は${most}点を超えられません。`,
  tooManySets: (most: number): string => `試合は第${most}セットで終了しています。`,
  severalReached: (target: number): string => `${target}点に到達して勝てるのは1組だけです。`,
  noneReached: (target: number): string => `誰も${target}点に到達していません。`,
  wrongHands: (hands: number): string => `この得点はハンド数（${hands}）と合いません。`,
  wrongSides: (sides: number): string => `このゲームは${sides}組で対戦します。`,
  unfinished: 'この得点では試合は終わっていません。',
  wrongPlaces: '順位が得点と矛盾しています。',
  inSet: (set: number, reason: string): string => `第${set}セット：${reason}`,
  title: 'このスコアで合っていますか？',
  saveAnyway: 'このまま保存',
  change: 'スコアを直す',
};
