import { LIMITS } from '../../domain/core/limits.ts';
import { MOST_COLUMNS } from '../../domain/formats/sheets/import/table.ts';
import { formatNumber } from '../format.ts';
import type * as english from '../import-problems.ts';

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
    binary: 'Die Datei ist weder Text noch eine Excel-Arbeitsmappe.',
  },
  writes: {
    cancelled: 'Abgebrochen.',
    overtaken: 'Einige dieser Matches sind schon gespeichert. Prüfe die Vorschau noch einmal.',
    notSaved: 'Der Speicher ist voll oder gestört.',
    deviceIsNewer:
      'Auf diesem Gerät sind Daten aus einer neueren Version von Fifty. Aktualisiere Fifty zuerst.',
  },
  where: (line: number, column: string | null, header = ''): string =>
    `Zeile ${line}${column ? `, Spalte ${column}` : ''}${header && ` (${header})`}:`,
  rows: {
    openQuote: 'Ein Anführungszeichen wird geöffnet, aber nicht geschlossen.',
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
    otherEvent: 'Anderes Event',
  },
};
