import type * as english from '../board.ts';
import { formatNumber } from '../format.ts';

export const boardText: typeof english.boardText = {
  scores: 'スコア',
  now: (event: string): string => `現在：${event}`,
  remove: 'この記録を削除',
  strikeTitle: (count: number): string => `以降の記録${formatNumber(count)}件が取り消されます`,
  resultTitles: {
    reopens: '結果がなくなります',
    changes: '結果が変わります',
    stands: '入力済みの結果はそのままです',
  },
  resultHelp: {
    reopens: (was: string): string =>
      `この変更で勝者がいなくなり、「${was}」は成り立たなくなります。`,
    changes: (was: string, byPlay: string): string => `「${was}」が「${byPlay}」に変わります。`,
    stands: (was: string, byPlay: string): string =>
      `この変更で記録上は「${byPlay}」になりますが、「${was}」のままです。変えるには「結果を編集」を使ってください。`,
  },
  change: '変更する',
  keepResult: '変更して結果は残す',
  keepResultHelp: '記録を修正します。順位と最終得点は変わりません。',
  reopen: '変更して試合を再開する',
  reopenHelp: '未完了の試合になり、最後まで行うまで成績に含まれません。',
  strikeHelp: 'この変更と矛盾するためです。「戻す」で復元できます。',
  strikeConfirm: '変更して取り消す',
};
