import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../lobby.ts';

export const lobbyText: typeof english.lobbyText = {
  heading: '誰がプレイしますか？',
  playerName: '選手名',
  addPlayer: '選手を追加',
  problems: {
    empty: (): string => '名前を入力してください。',
    duplicate: (name: string): string =>
      `${name}はすでに参加しています。1文字足すなどして区別してください。`,
    tooLong: (): string => `名前は${LIMITS.nameLength}文字以内にしてください。`,
    full: (_name: string, limit: number): string => `1試合に参加できるのは${limit}人までです。`,
  },
  roster: 'プレイ順',
  rename: (name: string): string => `${name}の名前を変更`,
  newName: (name: string): string => `${name}の新しい名前`,
  saveName: '名前を保存',
  remove: (name: string): string => `${name}を外す`,
  move: (name: string): string => `${name}を移動`,
  moveHelp: 'ドラッグか矢印キーで移動、タップで1つ上へ',
  moved: (name: string, place: number): string => `${name}は${place}番目になりました`,
  recent: '最近の選手',
  addRecent: (name: string): string => `${name}を追加`,
  shuffle: 'シャッフル',
  lowestFirst: '得点の低い順',
  intro: '数字のついたスキットルを倒して、50点ちょうどを目指します。超えると25点に戻ります。',
  gameNames: { molkky: 'モルック', euchre: 'ユーカー', kocurme: 'キョチュルメ' },
  usualGame: 'モルック · カジュアル',
  change: '変更',
  rulesLink: 'ルールとスキットルの並べ方',
  otherRulesLink: 'ルール',
  start: '試合開始',
  needTwo: '選手を2人以上追加してください。',
  startFailed:
    'ゲームを読み込めませんでした。一度ネットに接続して、Fiftyを再読み込みしてください。',
  installInvite: 'Fiftyをホーム画面に追加できます。圏外でも使えます。',
  install: 'インストール',
  undo: '元に戻す',
  removed: (name: string): string => `${name}を外しました。`,
  unanswered: (name: string): string => `先に「${name}」がどの選手かを選んでください。`,
};
