import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../en/shell.ts';

const KIND_WORDS: Record<string, string> = {
  match: 'Spiel',
  player: 'Spieler',
  session: 'Spieltag',
  index: 'die Liste der Spiele',
  tournament: 'Turnier',
  practice: 'Training',
  import: 'Import',
  rules: 'Hausregeln',
  club: 'Verein',
};

/** `match:k3x9` is "Spiel k3x9". */
function recordName(key: string): string {
  const [kind = '', ...id] = key.split(':');
  return [KIND_WORDS[kind] ?? kind, ...id].join(' ');
}

export const shellText: typeof english.shellText = {
  appName: 'Fifty',
  pageTitle: (page: string): string => `${page} · Fifty`,
  navigation: 'Hauptmenü',
  play: 'Spielen',
  history: 'Verlauf',
  club: 'Verein',
  tournaments: 'Turniere',
  settings: 'Optionen',
  newGame: 'Neues Spiel',
  close: 'Schließen',
  cancel: 'Abbrechen',
  dismiss: 'Ausblenden',
  download: 'Herunterladen',
  theme: 'Design',
  themes: { ceviz: 'Ceviz', gece: 'Gece', yesim: 'Yeşim' },
  notSaved: {
    failing: 'Nicht gespeichert: Der Speicher ist gestört. Spiel weiter; Fifty versucht es erneut.',
    newer:
      'Nicht gespeichert: Die Spiele hier stammen aus einer neueren Version. Aktualisiere Fifty.',
  },
  saveBackup: 'Backup speichern',
  partialBackup:
    'Deine gespeicherten Spiele waren nicht lesbar. Dieses Backup enthält nur die geöffneten.',
  fileFailed: 'Die Datei konnte nicht erstellt werden. Lade Fifty neu und versuch es noch einmal.',
  recordName,
  setAside: (keys: readonly string[]): string =>
    `Beschädigt und beiseitegelegt: ${keys.slice(0, 3).map(recordName).join(', ')}${keys.length > 3 ? ` und ${keys.length - 3} mehr` : ''}.`,
  repairing: 'Deine gespeicherten Spiele werden aktualisiert. Das geschieht nur einmal.',
  contested: 'Ein Spiel wurde zweimal verschieden gezählt. Wähle, was gilt.',
  compare: 'Vergleichen',
  staleTap:
    'Diese Eingabe zählt nicht: Das Spiel wurde in einem anderen Tab geändert. Versuch es noch einmal.',
  updateReady: 'Eine neue Version von Fifty ist bereit.',
  update: 'Aktualisieren',
  home: 'Zur Startseite',
  notFound: 'Seite nicht gefunden',
  notFoundHelp: 'Unter dieser Adresse gibt es nichts. Deine Spiele sind noch da.',
  broken: 'Diese Ansicht ließ sich nicht öffnen',
  brokenHelp:
    'Vielleicht wurde Fifty gerade aktualisiert oder der erste Download brach ab. Deine Spiele sind sicher.',
  reload: 'Neu laden',
};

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
  practise: 'Allein üben',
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
  games: 'Spiel wählen',
  pitches: {
    molkky: 'Zuerst auf genau\u00a050',
    euchre: 'Zwei Paare, fünf Stiche',
    kocurme: 'Steine säen, Lager füllen',
  },
  offline: 'Zählt auch ohne Empfang',
  addList: (count: number): string => `${count} Spieler hinzufügen`,
  morePlayers: (count: number): string => `${count} weitere`,
  clear: 'Leeren',
  cleared: 'Die Spielerliste wurde geleert.',
  lookOf: (name: string): string => `Farbe und Bild von ${name}`,
};
