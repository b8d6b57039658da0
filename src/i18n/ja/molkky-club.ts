import { formatNumber } from '../format.ts';
import type * as english from '../molkky-club.ts';

export const molkkyClubText: typeof english.molkkyClubText = {
  wins: '勝利数',
  points: '得点',
  pointsAThrow: '1投の平均得点',
  missRate: 'ミス率',
  finishingRate: '上がり成功率',
  overshoots: 'オーバー回数',
  fewestToWin: '勝利までの最少投数',
  throws: (count: number): string => `${formatNumber(count)}投`,
  chances: (count: number): string => `チャンス${formatNumber(count)}回`,
  finishedGames: (count: number): string => `50点で上がった${formatNumber(count)}試合`,
};
