import { RATING_BOUNDS } from '../../domain/club/limits.ts';
import type * as english from '../club-players.ts';
import { plural } from '../format.ts';

const players = (count: number): string => plural(count, { other: '# Spieler' });

export const playersText: typeof english.playersText = {
  add: 'Hinzufügen',
  name: 'Name',
  added: (name: string): string => `${name} ist jetzt dabei.`,
  nobodyYet: 'Füge hier Spieler hinzu oder spiel einfach: Wer mitspielt, kommt in den Verein.',
  show: 'Anzeigen',
  everybody: 'Alle',
  select: 'Auswählen',
  selectOne: (name: string): string => `${name} auswählen`,
  selected: (count: number): string => `${count} ausgewählt`,
  selectAll: 'Alle wählen',
  clear: 'Keine',
  manage: 'Verwalten',
  manageOne: (name: string): string => `${name} verwalten`,
  players,
  save: 'Speichern',
  rename: 'Umbenennen',
  renameHelp: 'Der Name ändert sich in allen Spielen.',
  renameOne: (name: string): string => `${name} umbenennen`,
  nameTaken: 'Diesen Namen gibt es im Verein schon. Ist es dieselbe Person, führe beide zusammen.',
  archive: 'Archivieren',
  archiveHelp: 'Nicht mehr in Rangliste und Vereinsabenden. Die Spiele zählen weiter.',
  archived: (count: number): string => `${players(count)} archiviert.`,
  reinstate: 'Aktivieren',
  reinstateHelp: 'Wieder in Rangliste und Vereinsabenden.',
  seed: 'Startwertung setzen',
  seedHelp: 'Alle Wertungen werden damit neu berechnet.',
  seedLabel: 'Startwertung',
  seedFor: (who: string, start: number): string =>
    `Für ${who}. Bleibt das Feld leer, gilt der Vereinswert ${start}.`,
  badSeed: `Eine Wertung ist eine ganze Zahl von ${RATING_BOUNDS.min} bis ${RATING_BOUNDS.max}.`,
  seeded: 'Die Startwertung ist gesetzt.',
  merge: 'Zusammenführen',
  mergeHelp: 'Wenn eine Person hier unter zwei Namen steht.',
  mergeOne: (name: string): string => `${name} zusammenführen`,
  mergeInto: 'Mit',
  choose: 'Person wählen',
  mergeEffect: (name: string): string =>
    `Die gewählte Person behält ihren Namen und übernimmt die Spiele von ${name}. Du kannst beide wieder trennen.`,
  mergeProblems: {
    samePlayer: 'Wähle, wer die Spiele übernehmen soll.',
    demo: 'Demo-Spieler lassen sich nicht mit echten zusammenführen.',
  },
  met: (a: string, b: string, date: string): string =>
    `${a} und ${b} waren im selben Spiel (${date}) und können daher nicht eine Person sein. Ist das Ergebnis falsch, ändere es zuerst.`,
  merged: (name: string, into: string): string => `${name} ist mit ${into} zusammengeführt.`,
  separate: (name: string): string => `${name} abtrennen`,
  separateHelp: 'Macht das Zusammenführen rückgängig.',
  delete: 'Löschen',
  deleteHelp: 'Die Gegner behalten ihre Spiele und Wertungen.',
  deleteOne: (name: string): string => `${name} löschen?`,
  deleteEffect:
    'Die Person verlässt den Verein und der Name wird frei. Ihre Spiele bleiben, also ändern sich Verlauf und Wertung der anderen nicht. Unter „Gelöscht“ kannst du sie zurückholen.',
  restore: 'Zurückholen',
  restoreHelp: 'Mit allen Spielen.',
};
