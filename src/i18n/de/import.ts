import type { Counts, Kind } from '../../domain/records/import-log.ts';
import { formatList, formatNumber, plural } from '../format.ts';
import type * as english from '../import.ts';

const THINGS: Record<Kind, { one: string; other: string }> = {
  players: { one: '# Spieler', other: '# Spieler' },
  tournaments: { one: '# Turnier', other: '# Turniere' },
  entrants: { one: '# Teilnehmer', other: '# Teilnehmer' },
  matches: { one: '# Match', other: '# Matches' },
};

const things = (kind: Kind, count: number): string => plural(count, THINGS[kind]);

const leftOut = ({ skipped, failed }: Counts): string =>
  `${formatNumber(skipped)} ausgelassen, ${formatNumber(failed)} fehlerhaft`;

export const importText: typeof english.importText = {
  title: 'Import',
  choose: 'Datei wählen',
  chooseAnother: 'Andere Datei wählen',
  drop: 'Tabelle einlesen',
  dropHelp:
    'Spieler, Turniere, Teilnehmer oder Ergebnisse, als CSV oder Excel. Auswählen, hierher ziehen oder einfügen: Zuerst kommt eine Vorschau.',
  oneAtATime: 'Nur die erste Datei wurde geöffnet. Lies die anderen danach ein.',
  paste: 'Zellen einfügen',
  pasteLabel: 'Aus einer Tabelle kopierte Zellen, mit Kopfzeile',
  pasteRead: 'Vorschau',
  pasted: 'Eingefügte Zellen',
  discard: 'Vorschau schließen',
  templates: 'Vorlagen',
  templatesHelp:
    'Eine Kopfzeile und ein, zwei Beispiele zum Ausfüllen. Eigene Überschriften gehen oft auch.',
  kinds: {
    players: 'Spieler',
    tournaments: 'Turniere',
    entrants: 'Teilnehmer',
    matches: 'Matches',
  },
  ownKind: (game: string): string => `${game}-Ergebnisse`,
  template: (kind: string): string => `Vorlage für ${kind}`,

  reading: 'So wird gelesen',
  kind: 'Art der Datei',
  unknownKind: 'Die Kopfzeile wurde nicht erkannt. Wähle die Art der Datei und dann ihre Spalten.',
  oddResults:
    'Das sieht nach Ergebnissen aus, nicht nach einer Spielerliste. Fifty liest eine Zeile pro Match, mit den Seiten und ihren Punkten, wie in der Vorlage für Matches.',
  chooseOne: 'Wählen …',
  tournament: 'In Turnier',
  noTournament: 'Keines',
  needsTournament: 'Wähle das Turnier für diese Teilnehmer.',
  makeTournament: 'Neues Turnier',
  event: 'Zeilen des Events',
  allEvents: 'Alle Events',
  game: 'Spiel',
  ratingsFor: 'Wertungen gelten für',
  day: 'Datum, wo keines steht',
  dateQuestion: (text: string): string => `Welcher Tag ist „${text}“?`,
  orders: { dmy: 'Tag zuerst', mdy: 'Monat zuerst', ymd: 'Jahr zuerst' },
  createPlayers: 'Neue Spieler anlegen',
  refusesPlayers: 'Eine Zeile mit unbekanntem Namen gilt als Fehler.',
  columns: 'Spalten',
  column: (letter: string, header: string): string => (header ? `${letter} · ${header}` : letter),
  allUsed: 'Alle verwendet',
  notUsed: 'Nicht verwendet',
  unused: (headers: readonly string[]): string => `Nicht verwendet: ${headers.join(', ')}`,
  missing: (headers: readonly string[]): string =>
    `Keine Spalte gefunden für ${formatList(headers)}. Wähle sie unter „Spalten“.`,
  file: 'Datei',
  encoding: 'Kodierung',
  encodings: {
    'utf-8': 'UTF-8',
    'utf-16le': 'UTF-16',
    'utf-16be': 'UTF-16, Big-Endian',
    'windows-1252': 'Windows-1252 (Westeuropäisch)',
    shift_jis: 'Shift-JIS (Japanisch)',
    macintosh: 'Mac Roman',
    'windows-1250': 'Windows-1250 (Mitteleuropäisch)',
    'windows-1251': 'Windows-1251 (Kyrillisch)',
    'windows-1254': 'Windows-1254 (Türkisch)',
    'windows-1257': 'Windows-1257 (Baltisch)',
  },
  doubtful: 'Manche Buchstaben sehen falsch aus. Wähle die Kodierung, bei der die Namen stimmen.',
  worksheet: 'Blatt',
  hasHeader: 'Hat eine Kopfzeile',
  headerOn: (line: number): string => `Kopfzeile ist Zeile ${line}`,

  names: 'Namen',
  nearHelp: 'Diese Personen sind vielleicht schon da. Prüfe, ob jede Antwort stimmt.',
  whoIs: (name: string): string => `Wer ist ${name}?`,
  somebodyNew: (near: readonly string[]): string => `Jemand Neues, nicht ${near.join(' oder ')}`,
  sameAs: (name: string, remembered: boolean): string =>
    `Ist ${name}${remembered ? ' (gemerkt)' : ''}`,
  newPlayers: (count: number): string =>
    plural(count, { one: '# neuer Spieler', other: '# neue Spieler' }),
  matchedPlayers: (count: number): string => plural(count, { other: '# Spieler erkannt' }),
  more: (count: number): string => `${formatNumber(count)} mehr`,
  setsK: (before: number, after: number): string =>
    `Das ändert auch den Elo-K-Faktor des Vereins von ${before} auf ${after}, wie in der Datei.`,

  questions: 'Zeilen zum Prüfen',
  topics: {
    score: { no: 'Zeile weglassen', yes: 'Trotzdem importieren' },
    surplus: { no: 'Zeile weglassen', yes: 'Ohne diese importieren' },
    repeat: {
      why: 'Ein Match mit diesem Ergebnis ist schon da.',
      yes: 'Es ist dasselbe Match',
      no: 'Es ist ein weiteres Match',
    },
    correction: {
      why: 'Das ähnelt einem Match, das schon da ist.',
      yes: 'Es korrigiert dieses Match',
      no: 'Es ist ein weiteres Match',
    },
    outdated: {
      why: 'Dieses Match wurde inzwischen korrigiert.',
      yes: 'Zurück zum Stand der Datei',
      no: 'Korrektur behalten',
    },
    renamed: { yes: 'Es ist dieses, umbenannt', no: 'Es ist ein weiteres Turnier' },
    unplayed: { why: 'Niemand hat gepunktet.', no: 'Wurde nicht gespielt', yes: 'Wurde gespielt' },
  },
  likeTournament: (name: string): string => `„${name}“ hat denselben Tag und dieselben Teilnehmer.`,
  corrects: 'Das korrigiert ein vorhandenes Match.',
  here: 'Hier',
  inFile: 'In der Datei',
  round: (round: string): string => `Runde ${round}`,
  table: (table: string): string => `Tisch ${table}`,
  rowsToCheck: (count: number): string =>
    plural(count, { one: '# Zeile zum Prüfen', other: '# Zeilen zum Prüfen' }),
  sameForAll: (count: number): string => `Dasselbe für alle ${formatNumber(count)}`,

  preview: 'Vorschau',
  line: 'Zeile',
  outcome: 'Status',
  filters: { all: 'Alle', imported: 'Bereit', skipped: 'Entfällt', failed: 'Fehler' },
  verdicts: { add: 'Neu', update: 'Ändern', skip: 'Entfällt', fail: 'Fehler' },
  answerFirst: 'Erst oben antworten',
  toCheck: (count: number): string =>
    plural(count, { one: '# ähnlicher Name', other: '# ähnliche Namen' }),
  leftOut,
  commit: (kind: Kind, count: number): string => `${things(kind, count)} importieren`,
  busy: {
    reading: 'Wird gelesen …',
    saving: 'Wird gespeichert …',
    undoing: 'Wird zurückgenommen …',
  },
  done: (kind: Kind, counts: Counts): string =>
    `${things(kind, counts.imported)} importiert: ${leftOut(counts)}.`,
  downloadFailed: 'Fehlerzeilen herunterladen',
  see: 'Ansehen',

  history: 'Frühere Importe',
  noHistory: 'Jeder Import steht hier und lässt sich als Ganzes zurücknehmen.',
  things,
  undo: 'Rückgängig',
  undoOne: (file: string): string => `Import von ${file} zurücknehmen`,
  undoTitle: 'Import zurücknehmen?',
  undoHelp: (file: string): string => `Das nimmt zurück, was aus ${file} kam.`,
  undoParts: {
    removes: 'Entfernte Matches',
    edited: 'Inzwischen bearbeitet und ebenfalls entfernt',
    reverts: 'Matches, die wieder wie zuvor sind',
    players: 'Entfernte Spieler',
    tournaments: 'Entfernte Turniere',
    held: 'Matches, die auch aus anderer Quelle stammen und bleiben',
    kept: 'Wird noch gebraucht und bleibt',
    nothing: 'Kein Match, Spieler oder Turnier wird entfernt.',
  },
  undoConfirm: 'Zurücknehmen',
  isUndone: 'Zurückgenommen',
  undone: (kept: readonly string[]): string =>
    kept.length === 0
      ? 'Der Import wurde zurückgenommen.'
      : `Der Import wurde zurückgenommen. Anderswo noch gebraucht und daher behalten: ${formatList(kept)}.`,
};
