import type * as english from '../sheet-links.ts';

export const sheetLinkText: typeof english.sheetLinkText = {
  title: 'Taulukot',
  help: 'Tuo pelaajia, turnauksia ja tuloksia CSV- tai Excel-tiedostosta tai vie ne CSV-muodossa.',
  import: 'Tuo',
  export: 'Vie',
  exportSelected: 'Vie valitut',
  fromFile: 'Tiedostosta',
  importResults: { label: 'Tuo tulokset', detail: 'CSV- tai Excel-tiedostosta.' },
};
