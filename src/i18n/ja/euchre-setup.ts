import type * as english from '../euchre-setup.ts';

export const euchreSetupText: typeof english.euchreSetupText = {
  length: '試合の長さ',
  kinds: {
    target: { label: '目標点制', detail: '先に到達したペアの勝ち' },
    hands: { label: 'ハンド数制', detail: 'クラブで使われる方式。引き分けあり' },
  },
  numbers: { target: '目標点', hands: 'ハンド数' },
  outOfRange: (least: number, most: number): string =>
    `試合の長さは${least}〜${most}の整数で入力してください。`,
  seating: 'ユーカーは4人で遊びます。席順に入力してください。席1・3と席2・4が対戦します。',
};
