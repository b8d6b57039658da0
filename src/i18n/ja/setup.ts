import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../setup.ts';

export const setupText: typeof english.setupText = {
  title: '試合の設定',
  game: 'ゲーム',
  done: '完了',
  unrated: 'レート外',
  noSuchGame: 'リンクで指定されたゲームは、このバージョンにはありません。',
  noSuchRules: 'リンクで指定されたルールは、このバージョンにはありません。',
  against: ' 対 ',
  playInTeams: 'チーム戦',
  teamsHelp: `1チーム1〜${LIMITS.playersPerSide}人です。選手一覧の下で編成できます。`,
  teams: 'チーム',
  team: (number: number): string => `チーム${number}`,
  teamOf: (player: string): string => `${player}のチーム`,
  teamCount: 'チーム数',
  teamsCounted: (count: number): string => `${count}チーム`,
  draw: 'ランダムに分ける',
  throws: (place: number): string => (place === 1 ? '先攻' : `${place}番手`),
  emptyTeam: 'メンバーなし',
  needTwoTeams: '2つ以上のチームに選手を入れてください。',
  teamTooLarge: `1チームは${LIMITS.playersPerSide}人までです。チームを増やすか、選手を移してください。`,
  tooManySides: `個人戦は${LIMITS.maxSides}人までです。人数を減らすか、チーム戦にしてください。`,
  discarded: '「完了」を押さずに閉じたため、何も変更されていません。',
  replaced: '以前の設定を置き換えました。',
  dealtAgain: 'チームを分け直しました。',
};
