import { formatNumber } from '../format.ts';
import type * as english from '../table.ts';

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
