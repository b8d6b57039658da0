import type * as english from '../en/preview.ts';

export const previewText: typeof english.previewText = {
  rankings: '順位',
  tournaments: '大会',
  watchLive: 'ライブ観戦',
  about: 'クラブの順位、プレイヤー、大会。',
  games: { molkky: 'モルック', euchre: 'ユーカー', kocurme: 'キョチュルメ' },
  rank: (rank: number, ranked: number): string => `${ranked}人中${rank}位`,
  record: (wins: number, games: number): string => `${games}試合${wins}勝`,
  statuses: { planned: '準備中', running: '開催中', finished: '終了' },
  progress: (done: number, total: number): string => `${done}/${total}試合終了`,
  entrants: (count: number): string => `参加数：${count}`,
  wonBy: (name: string): string => `優勝：${name}`,
};
