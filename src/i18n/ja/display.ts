import type * as english from '../display.ts';

export const displayText: typeof english.displayText = {
  title: 'スコアボード',
  fullScreen: '全画面',
  close: 'スコアボードを閉じる',
};
