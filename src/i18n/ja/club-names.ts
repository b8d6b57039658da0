import type * as english from '../club-names.ts';

export const namesText: typeof english.namesText = {
  who: (name: string): string => `「${name}」はどの選手ですか？`,
  takenAs: (typed: string, name: string): string => `「${typed}」は${name}として扱います。`,
  somebodyNew: '新しい選手',
  somebodyElse: '別の人',
  formerly: (names: string): string => `以前の名前：${names}`,
  lastPlayed: (date: string, others: string): string => `最後の試合：${date}（${others}と）`,
  joined: (date: string): string => `${date}に追加、試合なし`,
  nowCalled: (typed: string, names: string): string =>
    `「${typed}」は${names}としてすでに登録されています。`,
  addAnother: '同じ名前の別の人を追加',
  shareName: '別の人です',
};
