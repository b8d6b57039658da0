import type * as english from '../club-night.ts';

export const nightText: typeof english.nightText = {
  who: '今日の参加者',
  here: (count: number): string => `${count}人参加`,
  all: '全員',
  none: '全解除',
  newcomer: '新しい選手',
  add: '追加',
  how: '組分けの方法',
  games: '試合数',
  teamSize: '1チームの人数',
  balanced: 'レートで均等にする',
  balancedHelp: 'オフの場合はランダムに分けます。',
  draw: '組分け',
  drawAgain: '組分けし直す',
  backToDraw: '組み合わせに戻る',
  stillPlaying: '進行中の試合があります',
  stillPlayingHelp:
    '新しい組み合わせには、その試合の選手も入ります。試合は保存され、ホームから再開できます。',
  tooFew: (needed: number, here: number): string =>
    `${needed}人以上必要です。現在${here}人を選択しています。`,
  tonight: '組み合わせ',
  game: (number: number): string => `第${number}試合`,
  start: (number: number): string => `第${number}試合を開始`,
  open: (number: number): string => `第${number}試合を開く`,
  startFailed:
    'ゲームを読み込めませんでした。一度ネットに接続して、Fiftyを再読み込みしてください。',
  resting: (names: string): string => `休み：${names}`,
  tooFewLeft: '残っている選手が足りません。組み合わせをやり直してください。',
  ticksReplaced: '選択を置き換えました。',
  drawReplaced: '前の組み合わせを置き換えました。',
};
