import { RATING_BOUNDS } from '../../domain/club/limits.ts';
import type * as english from '../club-players.ts';
import { formatNumber } from '../format.ts';

const players = (count: number): string => `${formatNumber(count)}人`;

export const playersText: typeof english.playersText = {
  add: '選手を追加',
  name: '名前',
  added: (name: string): string => `${name}を追加しました。`,
  nobodyYet: 'ここで選手を追加できます。試合に出た人は自動でクラブに登録されます。',
  show: '表示',
  everybody: '全員',
  select: '選択',
  selectOne: (name: string): string => `${name}を選択`,
  selected: (count: number): string => `${players(count)}を選択中`,
  selectAll: 'すべて選択',
  clear: '選択解除',
  manage: '管理',
  manageOne: (name: string): string => `${name}の管理`,
  players,
  save: '保存',
  rename: '名前を変更',
  renameHelp: 'すべての試合で名前が変わります。',
  renameOne: (name: string): string => `${name}の名前を変更`,
  nameTaken: '同じ名前の選手がすでにいます。同一人物なら統合してください。',
  archive: 'アーカイブ',
  archiveHelp: 'ランキングと練習会から外します。試合は引き続き集計されます。',
  archived: (count: number): string => `${players(count)}をアーカイブしました。`,
  reinstate: '活動中に戻す',
  reinstateHelp: 'ランキングと練習会に戻します。',
  seed: '初期レートを設定',
  seedHelp: 'この値をもとに、すべてのレートを再計算します。',
  seedLabel: '初期レート',
  seedFor: (who: string, start: number): string =>
    `${who}が対象です。空欄にすると、クラブの初期値${start}になります。`,
  badSeed: `レートは${RATING_BOUNDS.min}〜${RATING_BOUNDS.max}の整数で入力してください。`,
  seeded: '初期レートを設定しました。',
  merge: '統合',
  mergeHelp: '同じ人が2つの名前で登録されているときに使います。',
  mergeOne: (name: string): string => `${name}を統合`,
  mergeInto: '統合先',
  choose: '選手を選択',
  mergeEffect: (name: string): string =>
    `選んだ選手が、名前はそのままで${name}の試合を引き継ぎます。統合はあとで解除できます。`,
  mergeProblems: {
    samePlayer: '統合先の選手を選んでください。',
    demo: 'デモの選手と実際の選手は統合できません。',
  },
  met: (a: string, b: string, date: string): string =>
    `${a}と${b}は${date}に同じ試合に出ているため、統合できません。その結果が誤りなら、先に編集してください。`,
  merged: (name: string, into: string): string => `${name}を${into}に統合しました。`,
  separate: (name: string): string => `${name}の統合を解除`,
  separateHelp: '別々の選手に戻します。',
  delete: '削除',
  deleteHelp: '対戦相手の試合とレートは残ります。',
  deleteOne: (name: string): string => `${name}を削除しますか？`,
  deleteEffect:
    'クラブから外れ、その名前はほかの人が使えるようになります。試合は残るので、ほかの選手の履歴やレートは変わりません。「削除済み」から復元できます。',
  restore: '復元',
  restoreHelp: 'すべての試合とともに戻します。',
};
