import type * as english from '../board.ts';
import { formatNumber } from '../format.ts';

export const boardText: typeof english.boardText = {
  scores: 'スコア',
  now: (event: string): string => `現在：${event}`,
  remove: 'この記録を削除',
  strikeTitle: (count: number): string => `以降の記録${formatNumber(count)}件が取り消されます`,
  strikeHelp: 'この変更と矛盾するためです。「戻す」で復元できます。',
  strikeConfirm: '変更して取り消す',
};
