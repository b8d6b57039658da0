import type * as english from '../export.ts';
import { plural } from '../format.ts';

export const exportText: typeof english.exportText = {
  title: 'Export',
  help: 'CSV-Dateien, die Excel, Numbers und Google Tabellen mit allen Umlauten öffnen. Spieler, Turniere und Matches lassen sich wieder importieren und ergeben dieselbe Rangliste.',
  only: (count: number): string =>
    plural(count, {
      one: 'Nur, was die ausgewählte Person betrifft.',
      other: 'Nur, was die # ausgewählten Personen betrifft.',
    }),
  everybody: 'Ganzer Verein',
  files: 'Dateien',
  sheets: {
    players: { label: 'Spieler', detail: 'Namen, Status und Startwertungen' },
    matches: { label: 'Matches', detail: 'Jedes Ergebnis, mit Datum und Seiten' },
    tournaments: { label: 'Turniere', detail: 'Modus, Teilnehmer und Sieger' },
    rankings: { label: 'Ranglisten', detail: 'Rang, Elo und Siegquote in jedem Spiel' },
    partnerships: { label: 'Paare', detail: 'Die Bilanz jedes Paars' },
    report: { label: 'Vereinsbericht', detail: 'Ranglisten und die Zahlen hinter den Diagrammen' },
  },
  moveSheets: { molkky: 'Würfe', euchre: 'Hände' },
  moves: (game: string): string => `Alle, die in ${game} erfasst wurden`,
  preparing: 'Wird vorbereitet …',
  separator: 'Trennzeichen',
  separators: [
    { value: ',', label: 'Komma', detail: 'Für Excel auf Englisch oder Japanisch: 1016.5' },
    {
      value: ';',
      label: 'Semikolon',
      detail: 'Für Excel auf Deutsch, Finnisch oder Französisch: 1016,5',
    },
  ],
  empty: 'Noch nichts zu exportieren',
  emptyHelp:
    'Spiel eine Partie, trag ein Ergebnis ein oder importiere eine Tabelle. Der Demo-Verein wird nicht exportiert.',
};
