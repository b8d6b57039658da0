import { LIMITS } from '../../domain/core/limits.ts';
import { MOST_COLUMNS } from '../../domain/formats/sheets/import/parsed-sheet.ts';
import type { ImportCounts, ImportKind } from '../../domain/records/import-log.ts';
import type * as english from '../en/sheets.ts';
import { formatList, formatNumber, plural } from '../format.ts';

const THINGS: Record<ImportKind, { one: string; other: string }> = {
  players: { one: '# Spieler', other: '# Spieler' },
  tournaments: { one: '# Turnier', other: '# Turniere' },
  entrants: { one: '# Teilnehmer', other: '# Teilnehmer' },
  matches: { one: '# Match', other: '# Matches' },
};

const things = (kind: ImportKind, count: number): string => plural(count, THINGS[kind]);

const leftOut = ({ skipped, failed }: ImportCounts): string =>
  `${formatNumber(skipped)} ausgelassen, ${formatNumber(failed)} fehlerhaft`;

export const importText: typeof english.importText = {
  title: 'Import',
  choose: 'Datei wählen',
  chooseAnother: 'Andere Datei wählen',
  drop: 'Tabelle einlesen',
  dropHelp:
    'Hole Ergebnisse, Spieler oder Turniere aus einer Excel- oder CSV-Datei. Vor dem Speichern siehst du eine Vorschau.',
  oneAtATime: 'Nur die erste Datei wurde geöffnet. Lies die anderen danach ein.',
  paste: 'Zellen einfügen',
  pasteLabel: 'Aus einer Tabelle kopierte Zellen, mit Kopfzeile',
  pasteRead: 'Vorschau',
  pasted: 'Eingefügte Zellen',
  discard: 'Vorschau schließen',
  templates: 'Vorlagen',
  templatesHelp:
    'Du fängst neu an? Fülle eine davon aus. Eine Tabelle, die du schon führst, braucht keine Vorlage.',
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
  unknownKind:
    'Fifty ist nicht sicher, wie diese Datei zu lesen ist. Gib unten an, wie sie aufgebaut ist.',
  remembered: 'Wird so gelesen wie die letzte Datei mit diesen Spalten.',
  shape: 'Aufbau',
  whichShape: 'Welches Bild ähnelt deiner Datei am meisten?',
  shapes: {
    matches: 'Punkte neben jedem Namen',
    scoreCell: 'Ergebnis in einer Zelle',
    winners: 'Sieger und Verlierer',
    seats: 'Vier Spieler, zwei Punktzahlen',
    lists: 'Namen und Punkte als Listen',
    rows: 'Eine Zeile pro Spieler',
    grid: 'Eine Spalte pro Spieler',
  },
  whichColumns: 'Welche Spalte ist was?',
  slots: {
    side: (number: number): string => `Spieler oder Team ${number}`,
    player: (number: number): string => `Spieler ${number}`,
    score: (number: number): string => `Punkte ${number}`,
    bothScores: 'Ergebnis',
    winner: 'Sieger',
    loser: 'Verlierer',
    winnerScore: 'Punkte des Siegers',
    loserScore: 'Punkte des Verlierers',
    players: 'Namen',
    scores: 'Punkte',
    gameNumber: 'Nummer des Matches',
    playerOrTeam: 'Spieler oder Team',
    ownScore: 'Punkte',
    partner: 'Partner',
    date: 'Datum',
  },
  noColumn: 'Keine',
  confirmShape: 'So lesen',
  unusedQuestion: (count: number): string =>
    plural(count, {
      one: 'Diese Spalte wirkt wichtig, wird aber nicht gelesen. Was steht darin?',
      other: 'Diese Spalten wirken wichtig, werden aber nicht gelesen. Was steht darin?',
    }),
  leaveOut: (count: number): string => plural(count, { other: 'Weglassen' }),
  pairs: 'Paare',
  pairQuestion: (text: string): string => `Wie viele Personen sind „${text}“?`,
  people: (count: number): string => plural(count, { one: 'Eine Person', other: '# Personen' }),
  checkPairs: 'Paare prüfen',
  pairingQuestion: 'Wer spielt mit wem?',
  pairings: {
    inOrder: '1 und 2 gegen 3 und 4',
    alternating: '1 und 3 gegen 2 und 4',
  },
  winnersGet: (score: number): string =>
    `Nur der Verlierer hat Punkte, also bekommt der Sieger die Zielpunktzahl, ${score}.`,
  dropsScores: 'Hat nur der Sieger Punkte, wird das Match ohne Punkte importiert.',
  noScores: (count: number): string =>
    plural(count, {
      one: '# Match hat keine Punkte. Es zählt für die Wertung, aber nicht bei den Punkten.',
      other:
        '# Matches haben keine Punkte. Sie zählen für die Wertung, aber nicht bei den Punkten.',
    }),
  fillsDates: 'Leeres Datum wie darüber',
  noHeader: 'Keine Kopfzeile',
  noVisibleSheet:
    'Kein sichtbares Blatt hat Zeilen zum Importieren. Wähle das Blatt, das gelesen werden soll.',
  hiddenSheet: (name: string): string => `${name} (ausgeblendet)`,
  setsStart: (before: number, after: number): string =>
    `Das ändert auch die Startwertung des Vereins von ${before} auf ${after}, wie in der Datei.`,
  likeLine: (line: string): string => `Zeile ${line} gehört vielleicht zum selben Match.`,
  withLine: (line: number): string => `Mit Zeile ${line}`,
  draw: 'Unentschieden',
  whichNames: 'Die Liste hat mehrere Spalten. Wähle die mit den Namen.',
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
  encodingQuestion:
    'Die Buchstaben dieser Datei lassen sich verschieden lesen. Wo stimmen die Namen?',
  encodings: {
    'utf-8': 'UTF-8',
    'windows-1252': 'Windows-1252 (Westeuropäisch)',
    shift_jis: 'Shift-JIS (Japanisch)',
    macintosh: 'Mac Roman',
    'windows-1250': 'Windows-1250 (Mitteleuropäisch)',
    'windows-1251': 'Windows-1251 (Kyrillisch)',
    'windows-1254': 'Windows-1254 (Türkisch)',
    'windows-1257': 'Windows-1257 (Baltisch)',
  },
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
    oneMatch: {
      yes: 'Das ist ein Match',
      no: 'Das sind verschiedene Matches',
    },
    teams: {
      why: 'Spieler mit gleichem Ergebnis scheinen Partner zu sein.',
      yes: 'Es sind zwei Teams',
      no: 'Alle spielten einzeln',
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
  commit: (kind: ImportKind, count: number): string => `${things(kind, count)} importieren`,
  busy: {
    reading: 'Wird gelesen …',
    saving: 'Wird gespeichert …',
    undoing: 'Wird zurückgenommen …',
  },
  done: (kind: ImportKind, counts: ImportCounts): string =>
    `${things(kind, counts.imported)} importiert: ${leftOut(counts)}.`,
  downloadFailed: 'Fehlerzeilen herunterladen',
  see: 'Importiertes ansehen',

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

type Details = readonly (string | number)[];

const MB = 1024 * 1024;
const SAVE_AS = 'Speichere die Tabelle als .xlsx oder als CSV UTF-8.';

const range = ([min, max]: Details): string => (min === max ? `${min}` : `${min} bis ${max}`);

export const problemText: typeof english.problemText = {
  nothingChanged: 'Nichts wurde geändert.',
  files: {
    empty: 'Die Datei ist leer.',
    noRows: 'Die Datei hat nur eine Zeile. Sie braucht eine Kopfzeile und Zeilen darunter.',
    tooLarge: `Die Datei ist größer als die erlaubten ${LIMITS.sheetBytes / MB} MB.`,
    unpacksTooLarge: `Die Arbeitsmappe ist entpackt größer als die erlaubten ${LIMITS.workbookBytes / MB} MB.`,
    tooManyRows: `Die Datei hat mehr als die erlaubten ${formatNumber(LIMITS.sheetRows)} Zeilen.`,
    tooManyColumns: `Die Datei hat mehr als die erlaubten ${MOST_COLUMNS} Spalten.`,
    tooManyCells: `Die Arbeitsmappe umfasst mehr als ${formatNumber(LIMITS.workbookCells)} Zellen. Lösche verirrte Zellen weit unter oder neben den Tabellen, oder speichere das Blatt als CSV.`,
    unreadable: 'Die Datei ließ sich nicht öffnen. Wurde sie geändert, wähle sie noch einmal.',
    badWorkbook: `Die Datei ist ein ZIP-Archiv oder eine beschädigte Arbeitsmappe. ${SAVE_AS}`,
    readerMissing:
      'Der Teil von Fifty, der Arbeitsmappen liest, ließ sich nicht laden, etwa nach einem Update. Lade neu und wähle die Datei noch einmal.',
    oldExcel: `Das ist eine alte .xls-Arbeitsmappe oder eine mit Passwort. ${SAVE_AS}`,
    openDocument: `Das ist eine OpenDocument-Datei. ${SAVE_AS}`,
    archive: 'Das ist ein komprimiertes Archiv. Entpacke es zuerst.',
    pdf: 'Das ist ein PDF. Wähle die Tabelle, aus der es erstellt wurde.',
    backup: 'Das ist ein Fifty-Backup. Stell es in den Optionen wieder her.',
    markup: `Das ist eine Webseite, XML oder JSON, keine Tabellendatei. ${SAVE_AS}`,
    utf32: `Die Datei ist in UTF-32 kodiert. ${SAVE_AS}`,
    binary: `Die Datei ist weder eine Excel-Arbeitsmappe noch Text, den Fifty lesen kann. ${SAVE_AS}`,
  },
  openQuote:
    'Ein Anführungszeichen öffnet eine Zelle, schließt sie aber nicht. Entferne es oder setze ein zweites ans Ende der Zelle.',
  writes: {
    cancelled: 'Abgebrochen.',
    changed: 'Einige dieser Matches sind schon gespeichert. Prüfe die Vorschau noch einmal.',
    notSaved: 'Der Speicher ist voll oder gestört.',
    deviceIsNewer:
      'Auf diesem Gerät sind Daten aus einer neueren Version von Fifty. Aktualisiere Fifty zuerst.',
  },
  where: (line: number, column: string | null, header = ''): string =>
    `Zeile ${line}${column ? `, Spalte ${column}` : ''}${header && ` (${header})`}:`,
  rows: {
    hugeCell: `Eine Zelle darf höchstens ${formatNumber(LIMITS.cellLength)} Zeichen haben.`,
    extraCells: 'Es gibt mehr Zellen als Überschriften. Steht ein Trennzeichen in einem Wert?',
    cutOff: 'Die Datei endet mitten in dieser Zeile.',
    cellError: ([text]) =>
      `„${text}“ ist ein Fehlerwert der Tabelle. Korrigiere die Formel oder trage den Wert ein.`,
    missing: 'Ein Wert fehlt.',
    badNumber: (bounds) => `Hier muss eine ganze Zahl stehen: ${range(bounds)}.`,
    badWord: (words) => `Erlaubt ist hier nur: ${words.join(', ')}.`,
    badDate: 'Das ist kein Datum. Schreib es so: 2026-06-14.',
    badTime: 'Das ist keine Uhrzeit. Schreib sie so: 18:30.',
    future: 'Dieses Datum liegt in der Zukunft.',
    badId: 'So hat Fifty das nicht geschrieben. Lass die Zelle für eine neue Zeile leer.',
    idRepeated: 'Eine frühere Zeile hat diese ID. Lass die Zelle für ein neues Match leer.',
    badLog:
      'Das Protokoll ist beschädigt oder passt nicht zur Zeile. Leere die Zelle, dann gelten die übrigen Spalten.',
    newerLog: 'Dieses Turnier braucht eine neuere Version von Fifty.',
    tooLong: `Ein Name darf höchstens ${LIMITS.nameLength} Zeichen haben.`,
    garbled: ([text]) =>
      `„${text}“ enthält ein defektes Zeichen. Versuch eine andere Kodierung oder tippe es neu.`,
    comma: ([text]) =>
      `Ist „${text}“ ein einziger Name? Setze & zwischen Partner und ; zwischen Teilnehmer.`,
    unknownPlayer: ([name]) => `Niemand im Verein heißt „${name}“.`,
    namesakes: ([name]) => `Mehrere Personen heißen „${name}“. Wähle unter Namen, wer gemeint ist.`,
    samePerson: ([name]) => `${name} steht zweimal in dieser Zeile.`,
    sameTeamName: 'Zwei Teams haben denselben Namen.',
    sideCount: (bounds) => `Dieses Match braucht ${range(bounds)} Seiten.`,
    sideSize: (bounds) => `Eine Seite muss ${range(bounds)} Spieler haben.`,
    badSets: 'Jede Seite braucht Punkte für jeden Satz, etwa 50 | 32.',
    setTotal: ([total]) => `Die Sätze ergeben zusammen ${total}.`,
    badScores:
      'Schreibe beide Punktzahlen, etwa 50-37. Ist es nur eine, wähle unter „Spalten“, wessen.',
    scoreAsDate:
      'Die Tabellenkalkulation hat aus diesem Ergebnis ein Datum gemacht. Formatiere die Spalte als Text und gib es neu ein.',
    listLengths: ([names, scores]) =>
      `Die Namen (${names}) und die Punktzahlen (${scores}) passen nicht zusammen.`,
    twiceInMatch: ([name]) =>
      `${name} kommt in diesem Match zweimal vor. Gibt es eine Spalte, die die Matches unterscheidet?`,
    partnerDiffers: ([line]) => `Der Partner in Zeile ${line} hat ein anderes Ergebnis.`,
    opponentDiffers: ([line]) => `In Zeile ${line} steht beim Gegner ein anderes Ergebnis.`,
    noWinner: 'Daraus geht nicht hervor, wer gewonnen hat.',
    twoWinners: ([name]) => `Das widerspricht einer anderen Zelle, in der ${name} steht.`,
    severalFirst: 'Mehrere stehen auf dem ersten Platz. Sind das mehrere Matches?',
    badTable: (names) =>
      `Ein Tisch ist eine Zahl ab 1 oder einer dieser Namen: ${names.join(', ')}.`,
    badWinner: (words) =>
      `Der Sieger muss leer bleiben oder einer dieser Werte sein: ${words.join(', ')}.`,
    wrongWinner: ([winner]) => `Das widerspricht den Punkten. Sie ergeben: ${winner}.`,
    surplus: `Ein Match kann ${LIMITS.maxSides} Seiten haben und eine Seite ${LIMITS.playersPerSide} Personen. Dieser Eintrag geht darüber hinaus.`,
    otherGame: 'Das Turnier ist für ein anderes Spiel.',
    played:
      'Dieses Match wurde Zug um Zug erfasst. Eine Zeile kann weder sein Spiel noch die Zahl der Seiten und Personen ändern.',
    alreadyPlayed: ([round]) => `Eine der Seiten hat in Runde ${round} ein anderes Match.`,
    noFixture: 'Im Turnier ist kein Match zwischen diesen Seiten offen.',
    otherDraw:
      'Diese Matches passen nicht zum Turnierbaum. Trag zuerst die Teilnehmer und ihre Setzplätze ein.',
    level: 'Ein K.-o.-Match braucht einen Sieger.',
  },
  skips: {
    known: 'Schon da',
    differs: 'Inzwischen korrigiert',
    deleted: 'Hier gelöscht',
    repeated: 'Doppelt',
    bye: 'Freilos',
    unplayed: 'Nicht gespielt',
    header: 'Kopfzeile',
    total: 'Summe',
    otherTable: 'Andere Tabelle',
    otherEvent: 'Anderes Event',
  },
};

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
