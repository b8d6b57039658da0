import type * as english from '../kocurme-setup.ts';

export const kocurmeSetupText: typeof english.kocurmeSetupText = {
  seating: '1人ならコンピューターと、2人ならこの端末で対戦します。',
  level: 'コンピューターの強さ',
  levelHelp: {
    easy: 'よくうっかりします',
    medium: '数手先まで読みます',
    hard: '1秒で読めるところまで読みます',
  },
  computerStarts: 'コンピューターが先手',
  bothStores: '両方のゴールにまく',
  bothStoresHelp: 'オフの場合は相手のゴールを飛ばします。',
  clock: '対局時計',
  clockHelp: '時間切れになると負けです。',
  numbers: { minutes: '持ち時間（分）', increment: '1手ごとの加算（秒）' },
  timeControl: (minutes: number, increment: number): string => `${minutes}分＋${increment}秒`,
  noClock: '時間制限なし',
  outOfRange: (what: string, least: number, most: number): string =>
    `「${what}」は${least}〜${most}の整数で入力してください。`,
};
