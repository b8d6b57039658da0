import type * as english from '../tournament-entrants.ts';

export const entrantsText: typeof english.entrantsText = {
  list: 'Teilnehmer',
  add: 'Teilnehmer melden',
  addLate: 'Nachmelden',
  confirmAdd: 'Hinzufügen',
  nobodyTyped: 'Gib zuerst einen Namen ein.',
  empty: 'Noch niemand gemeldet',
  emptyHelp: 'Füge eine Liste ein oder wähle Spieler aus dem Verein.',
  seededBy: { rating: 'Nach Wertung gesetzt', hand: 'Von Hand gesetzt', draw: 'Per Los gesetzt' },
  byRating: 'Nach Wertung',
  byDraw: 'Auslosen',
  seed: 'Setzplatz',
  elo: (rating: string): string => `Elo ${rating}`,
  late: 'Spät',
  out: 'Raus',
  teamName: 'Teamname',
  players: 'Spieler',
  player: 'Spieler',
  substituteHelp:
    'Mit einem anderen Namen wechselst du jemanden ein. Frühere Ergebnisse bleiben bei der Meldung.',
  save: 'Speichern',
  remove: { label: 'Entfernen', detail: 'Nimmt die Meldung aus der Auslosung' },
  withdraw: { label: 'Zurückziehen', detail: 'Die Ergebnisse bleiben, weitere Matches entfallen' },
  bringBack: { label: 'Zurückholen', detail: 'Kampflos verlorene Matches werden wieder angesetzt' },
};
