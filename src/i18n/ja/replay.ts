import type * as english from '../replay.ts';

export const replayText: typeof english.replayText = {
  title: 'リプレイ',
  result: '結果',
  watch: '最初から再生',
  openGame: '開く',
  controls: 'リプレイの操作',
  first: '最初へ',
  previous: '前へ',
  play: '再生',
  pause: '一時停止',
  next: '次へ',
  last: '最後へ',
  speed: '速度',
  times: (speed: number): string => `${speed}倍`,
  timeline: 'タイムライン',
  start: '開始',
  position: (position: number, count: number, event: string): string =>
    `${position}/${count}：${event}`,
};
