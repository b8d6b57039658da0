import { dictionary } from './dictionary.ts';

/** What other screens say on their way to Import and Export. */
export const sheetLinkText = dictionary('sheetLinkText', {
  title: 'Spreadsheets',
  help: 'Bring in players, tournaments and results from CSV or Excel, or take them out as CSV.',
  import: 'Import',
  export: 'Export',
  exportSelected: 'Export selected',
  fromFile: 'From a file',
  importResults: { label: 'Import results', detail: 'From a CSV or Excel file.' },
});
