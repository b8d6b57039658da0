import type * as english from '../tournament-list.ts';

export const tournamentListText: typeof english.tournamentListText = {
  create: 'Neues Turnier',
  empty: 'Noch keine Turniere',
  emptyHelp:
    'Füge eine Namensliste ein: Fifty lost aus, führt die Tabellen und ermittelt den Sieger.',
  noneFound: 'Kein passendes Turnier',
  noneFoundHelp: 'Ändere die Suche oder sieh bei den archivierten nach.',
  search: 'Suchen',
  status: 'Status',
  current: 'Nicht archiviert',
  format: 'Modus',
  anyFormat: 'Jeder Modus',
  game: 'Spiel',
  anyGame: 'Jedes Spiel',
  wonBy: (name: string): string => `Gewonnen von ${name}`,
  missing: 'Turnier nicht gefunden',
  missingHelp:
    'Es ist nicht auf diesem Gerät. Mit einem Backup holst du es von dem Handy, auf dem es läuft.',
};
