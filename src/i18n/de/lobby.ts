import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../lobby.ts';

export const lobbyText: typeof english.lobbyText = {
  heading: 'Wer spielt mit?',
  playerName: 'Name',
  addPlayer: 'Hinzufügen',
  problems: {
    empty: (): string => 'Gib zuerst einen Namen ein.',
    duplicate: (name: string): string =>
      `${name} spielt schon mit. Häng zur Unterscheidung einen Buchstaben an.`,
    tooLong: (): string => `Ein Name darf höchstens ${LIMITS.nameLength} Zeichen haben.`,
    full: (_name: string, limit: number): string =>
      `Ein Spiel kann höchstens ${limit} Spieler haben.`,
  },
  roster: 'Reihenfolge',
  rename: (name: string): string => `${name} umbenennen`,
  newName: (name: string): string => `Neuer Name für ${name}`,
  saveName: 'Namen speichern',
  remove: (name: string): string => `${name} entfernen`,
  move: (name: string): string => `${name} verschieben`,
  moveHelp: 'Ziehen, zum Vorrücken tippen oder die Pfeiltasten nutzen',
  moved: (name: string, place: number): string => `${name} ist jetzt Nummer ${place}`,
  recent: 'Zuletzt dabei',
  addRecent: (name: string): string => `${name} hinzufügen`,
  shuffle: 'Mischen',
  lowestFirst: 'Letzte zuerst',
  intro:
    'Wirf nummerierte Hölzer um und erreiche genau 50. Kommst du darüber, fällst du auf 25 zurück.',
  gameNames: {},
  usualGame: 'Mölkky · Freizeit',
  change: 'Ändern',
  rulesLink: 'Regeln und Aufstellung',
  otherRulesLink: 'Regeln',
  start: 'Spiel starten',
  needTwo: 'Zum Starten braucht es mindestens zwei Spieler.',
  startFailed: 'Das Spiel konnte nicht geladen werden. Geh einmal online und lade Fifty neu.',
  installInvite: 'Leg Fifty auf den Startbildschirm. Es läuft auch ohne Empfang.',
  install: 'Installieren',
  undo: 'Rückgängig',
  removed: (name: string): string => `${name} wurde entfernt.`,
  unanswered: (name: string): string => `Gib zuerst an, wer „${name}“ ist.`,
};
