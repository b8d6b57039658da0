import type * as english from '../sheet-links.ts';

export const sheetLinkText: typeof english.sheetLinkText = {
  title: '表計算ファイル',
  help: '選手、大会、結果をCSVやExcelから取り込んだり、CSVに書き出したりできます。',
  import: 'インポート',
  export: 'エクスポート',
  exportSelected: '選択分をエクスポート',
  fromFile: 'ファイルから',
  importResults: { label: '結果をインポート', detail: 'CSVやExcelのファイルから取り込みます。' },
};
