import { LIMITS } from '../../core/limits.ts';
import type * as english from '../club-results.ts';

export const resultText: typeof english.resultText = {
  none: (game: string): string => `Noch keine ${game}-Ergebnisse`,
  edit: 'Ergebnis ändern',
  editOne: (result: string): string => `Ändern: ${result}`,
  side: (side: number): string => `Seite ${side}`,
  player: (number: number): string => `Spieler ${number}`,
  seat: (side: string, seat: number): string => `${side}, Spieler ${seat}`,
  scoreOf: (side: string): string => `Punkte von ${side}`,
  placeOf: (side: string): string => `Platz von ${side}`,
  place: (place: number): string => `${place}.`,
  placed: (place: number): string => `Platz ${place}`,
  counts: { sides: 'Seiten', players: 'Spieler pro Seite', sets: 'Sätze' },
  fewer: (what: string): string => `Weniger ${what}`,
  more: (what: string): string => `Mehr ${what}`,
  byHand: 'Plätze von Hand festlegen',
  date: 'Datum',
  time: 'Uhrzeit',
  newPlayers: (names: string): string => `Neu im Verein: ${names}`,
  save: 'Ergebnis speichern',
  saved: 'Ergebnis gespeichert.',
  unchanged: 'Nichts wurde geändert.',
  delete: 'Ergebnis löschen',
  deleted: 'Ergebnis gelöscht. Unter „Aktivität“ kannst du es zurückholen.',
  played:
    'Dieses Spiel wurde Zug für Zug erfasst. Hier geänderte Punkte haben Vorrang vor den Zügen.',
  correctMove: 'Einen Zug korrigieren',
  unfinished: 'Dieses Spiel hat noch kein Ergebnis',
  unfinishedHelp: 'Spiel es erst zu Ende oder brich es ab.',
  badScore: (max: number): string => `Jede Punktzahl muss eine ganze Zahl von 0 bis ${max} sein.`,
  tooMuch: (most: number): string => `Die Punkte können zusammen höchstens ${most} ergeben.`,
  unusual: (most: number): string =>
    `Mehr als ${most} Punkte gibt es nur mit einer Hausregel. Prüfe das vor dem Speichern.`,
  problems: {
    empty: 'Ein Name fehlt.',
    tooLong: `Ein Name darf höchstens ${LIMITS.nameLength} Zeichen haben.`,
    duplicate: 'Dieselbe Person steht zweimal in diesem Ergebnis.',
    tie: 'Mit diesen Punkten kann das Spiel nicht unentschieden enden. Prüfe sie oder lege die Plätze von Hand fest.',
    badDate: 'Gib Datum und Uhrzeit an, ab 1970.',
    future: 'Dieses Datum liegt in der Zukunft.',
    samePerson: 'Zwei dieser Namen wurden zu einer Person zusammengeführt.',
    impossible: 'Mit diesen Seiten lässt sich das Spiel nicht spielen.',
    changedElsewhere:
      'Das Ergebnis wurde inzwischen in einem anderen Tab geändert. Lade neu, um den aktuellen Stand zu bearbeiten.',
  },
};
