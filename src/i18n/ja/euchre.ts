import type * as english from '../euchre.ts';
import { formatNumber } from '../format.ts';

export const euchreText: typeof english.euchreText = {
  title: 'ユーカー',
  movesHeading: 'ハンド',
  hands: (count: number): string => `${formatNumber(count)}ハンド`,
  pairs: ['奇数組', '偶数組'],
  to: (target: number): string => `${target}点先取`,
  hand: (hand: number): string => `ハンド${hand}`,
  handOf: (hand: number, count: number): string => `ハンド${hand}/${count}`,
  deals: (name: string): string => `親：${name}`,
  needs: (points: number): string => `残り${points}点`,
  nextDealer: '次',

  makers: 'メーカー',
  pickMakers: '切り札を決めたのは？',
  pickResult: '取ったトリック数は？',
  result: '結果',
  results: { made: '3〜4トリック', march: '全勝', alone: '単独で全勝', euchred: 'ユーカー' },
  gain: (points: number, pair: string): string => `+${points} ${pair}`.trim(),
  tags: { march: '全勝', alone: '単独', euchred: 'ユーカー' },
  outcomes: {
    made: (scorers: string): string => `${scorers}が成功`,
    march: (scorers: string): string => `${scorers}が全勝`,
    alone: (scorers: string): string => `${scorers}が単独で全勝`,
    euchred: (scorers: string, makers: string): string => `${scorers}が${makers}をユーカー`,
  },
  scored: (outcome: string, points: number, total: number): string =>
    `${outcome}：+${points} → ${total}`,
  spoken: (outcome: string, total: number): string => `${outcome}。合計${total}点`,
  dealer: '親',
  whoDeals: '親を選択',
  dealerHelp: '最初の親を決めるとき、配り間違えたとき、全員がパスしたときに使います。',
  seat: (seat: number, pair: string): string => `席${seat} · ${pair}`,
  dealPasses: (name: string): string => `親を${name}に交代`,

  handColumn: 'ハンド',
  emptySheet: 'ここにハンドが表示されます。タップすると修正できます。',
  sheetHelp: 'ハンドをタップすると修正できます。',
  legend: 'ユ\u00a0ユーカー · 単\u00a0単独 · *\u00a0修正済み',
  marks: { made: '', march: '', alone: '単', euchred: 'ユ' },
  cell: (hand: number, event: string): string => `ハンド${hand}：${event}`,
  change: (hand: number): string => `ハンド${hand}を修正`,
  race: 'ハンドごとの両ペアの得点',
  lone: (pair: string, count: number): string => `${pair}が単独での全勝を${count}回達成`,
  comeback: (pair: string, points: number): string => `${pair}が${points}点差から逆転勝ち`,
  refusals: {
    impossible: 'ハンドの結果として正しくありません。',
    notTwoPairs: 'ユーカーは2組のペアで遊びます。',
  },
};
