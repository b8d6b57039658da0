import type * as english from '../export.ts';
import { formatNumber } from '../format.ts';

export const exportText: typeof english.exportText = {
  title: 'エクスポート',
  help: 'Excel、Numbers、Googleスプレッドシートで文字化けせずに開けるCSVファイルです。「選手」「大会」「試合」は再インポートでき、同じランキングを再現できます。',
  only: (count: number): string => `選択した${formatNumber(count)}人に関するデータのみです。`,
  everybody: 'クラブ全体',
  files: 'ファイル',
  sheets: {
    players: { label: '選手', detail: '名前、状態、初期レート' },
    matches: { label: '試合', detail: 'すべての結果と、その日付・対戦者' },
    tournaments: { label: '大会', detail: '形式、参加者、優勝者' },
    rankings: { label: 'ランキング', detail: 'ゲームごとの順位、Elo、勝率' },
    partnerships: { label: 'ペア成績', detail: '各ペアの成績' },
    report: { label: 'クラブレポート', detail: 'ランキングとグラフの元データ' },
  },
  moveSheets: { molkky: '投てき', euchre: 'ハンド' },
  moves: (game: string): string => `${game}で入力したすべての記録`,
  preparing: '準備中…',
  separator: '区切り文字',
  separators: [
    { value: ',', label: 'カンマ', detail: '日本語版・英語版のExcel向け：1016.5' },
    {
      value: ';',
      label: 'セミコロン',
      detail: 'フィンランド語・フランス語・ドイツ語版のExcel向け：1016,5',
    },
  ],
  empty: 'エクスポートするデータがありません',
  emptyHelp:
    '試合をするか、結果を入力するか、表計算ファイルをインポートしてください。デモクラブは対象外です。',
};
