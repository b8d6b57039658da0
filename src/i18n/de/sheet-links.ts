import type * as english from '../sheet-links.ts';

export const sheetLinkText: typeof english.sheetLinkText = {
  title: 'Tabellendateien',
  help: 'Lies Spieler, Turniere und Ergebnisse aus CSV oder Excel ein oder gib sie als CSV aus.',
  import: 'Import',
  export: 'Export',
  exportSelected: 'Auswahl exportieren',
  fromFile: 'Aus Datei',
  importResults: { label: 'Ergebnisse importieren', detail: 'Aus einer CSV- oder Excel-Datei.' },
};
