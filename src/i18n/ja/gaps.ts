import { plural } from '../format.ts';
import type * as english from '../gaps.ts';

export const gapText: typeof english.gapText = {
  withheld: 'ここでは集計を表示していません。',
  causes: {
    club: {
      damaged: 'クラブの設定が破損しているため、Eloの初期値とKがわかりません。',
      newer:
        'クラブの設定が新しいバージョンのFiftyのものであるため、Eloの初期値とKがわかりません。',
    },
    tournament: {
      damaged: '大会の記録が破損しているため、どの試合が無効かわかりません。',
      newer: '大会が新しいバージョンのFiftyのものであるため、どの試合が無効かわかりません。',
    },
  },
  leftOut: (count: number): string =>
    plural(count, { other: 'この集計には、破損した試合または選手の記録#件が含まれていません。' }),
  remedies: {
    damaged: 'バックアップから戻せる場合があります。',
    newer: '読み込むにはFiftyを更新してください。',
  },
  restore: 'バックアップを復元',
  goOn: 'なしで続ける',
  confirm: 'この記録なしで続けますか？',
  effects: {
    club: 'レートは標準の初期値とKで計算され、以前と変わることがあります。',
    tournament: 'その大会の試合は、無効になっていたものも含めてすべて集計されます。',
    leftOut: '集計はそのままで、このお知らせが消えます。',
  },
  kept: '記録は保管され、読み込めるようになれば再び使われます。',
};
