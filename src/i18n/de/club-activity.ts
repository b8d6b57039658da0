import type * as english from '../club-activity.ts';

export const activityText: typeof english.activityText = {
  result: (game: string, note?: string): string => `${game}-Ergebnis${note ? ` · ${note}` : ''}`,
  revisions: {
    edited: 'Ergebnis geändert',
    reopened: 'Spiel wieder geöffnet',
    deleted: 'Ergebnis gelöscht',
    restored: 'Ergebnis zurückgeholt',
  },
  aspects: { places: 'Plätze', players: 'Spieler', date: 'Datum', rated: 'ob es gewertet wird' },
  scoreChange: (before: string, after: string): string => `Punkte ${before} → ${after}`,
  changed: (revision: string, what: string): string => `${revision}: ${what}`,
  player: {
    created: (name: string): string => `${name} ist beigetreten`,
    archived: (name: string): string => `${name} wurde archiviert`,
    reinstated: (name: string): string => `${name} ist wieder aktiv`,
    deleted: (name: string): string => `${name} wurde gelöscht`,
    restored: (name: string): string => `${name} wurde zurückgeholt`,
    separated: (name: string): string => `${name} wird wieder getrennt geführt`,
  },
  renamed: (name: string, to: string): string => `${name} heißt jetzt ${to}`,
  merged: (name: string, into: string): string => `${name} wurde mit ${into} zusammengeführt`,
  seeded: (name: string, game: string, rating: number | null): string =>
    `${name} beginnt in ${game} mit ${rating ?? 'der Startwertung des Vereins'}`,
  named: (name: string): string =>
    name ? `Der Verein heißt jetzt ${name}` : 'Der Vereinsname wurde entfernt',
  startSet: (rating: number): string => `Elo-Startwert auf ${rating} gesetzt`,
  kSet: (k: number): string => `Elo-K-Faktor auf ${k} gesetzt`,
  tournamentDefaultsSet: 'Turniervorgaben geändert',
  partnershipsSet: (tracked: boolean): string =>
    `Partnerstatistik ${tracked ? 'eingeschaltet' : 'ausgeschaltet'}`,
};
