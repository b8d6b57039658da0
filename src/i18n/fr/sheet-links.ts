import type * as english from '../sheet-links.ts';

export const sheetLinkText: typeof english.sheetLinkText = {
  title: 'Feuilles de calcul',
  help: 'Importez joueurs, tournois et résultats depuis un fichier CSV ou Excel, ou exportez-les en CSV.',
  import: 'Importer',
  export: 'Exporter',
  exportSelected: 'Exporter la sélection',
  fromFile: 'Depuis un fichier',
  importResults: { label: 'Importer des résultats', detail: 'Depuis un fichier CSV ou Excel.' },
};
