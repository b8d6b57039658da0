import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../en/results.ts';
import { formatList, formatNumber, plural } from '../format.ts';

const games = (count: number): string => plural(count, { one: '# Spiel', other: '# Spiele' });

export const historyText: typeof english.historyText = {
  title: 'Verlauf',
  games,
  gamesHeading: 'Spiele',
  tally: 'Siege',
  wins: (count: number): string => plural(count, { one: '# Sieg', other: '# Siege' }),
  empty: 'Heute noch keine Spiele',
  emptyHelp: 'Hier erscheinen beendete Spiele und die Zahl der Siege.',
  play: 'Jetzt spielen',
  lastSession: (date: string): string => `Letzter Spieltag: ${date}`,
  past: 'Frühere Spieltage',
  noPast: 'Keine früheren Spieltage',
  noPastHelp:
    'Ein Spieltag sind die Spiele, die ihr am Stück spielt. Er landet hier, wenn du ihn beendest oder sechs Stunden nicht gespielt wird.',
  sessionMissing: 'Spieltag nicht gefunden',
  sessionMissingHelp: 'Er ist nicht unter den früheren Spieltagen auf diesem Gerät.',
  allDeleted: 'Alle Spiele dieses Spieltags wurden gelöscht.',
  more: 'Mehr zeigen',
  mostWins: (names: string, wins: string): string => `${names}: ${wins}`,
  open: 'Öffnen',
  edit: 'Ändern',
  delete: 'Löschen',
  deleted: 'Spiel gelöscht.',
  undo: 'Rückgängig',
  incidents: 'Fehler, Strafen und Ausscheiden',
  erasing:
    '„Vereinsdaten behalten“ ist aus: Diese Spiele werden gelöscht, wenn der Spieltag endet oder der Browser schließt.',
  erasingSetting: 'Ändern',
  endSession: 'Spieltag beenden',
  endTitle: 'Spieltag beenden?',
  endAsk:
    'Ab dem nächsten Spiel werden die Siege neu gezählt. Diese Spiele unter „Frühere Spieltage“ behalten oder löschen? Andere Spiele werden nicht gelöscht.',
  endKeeps:
    'Ab dem nächsten Spiel werden die Siege neu gezählt. Diese Spiele bleiben im Verlauf und unter „Frühere Spieltage“.',
  endErases:
    '„Vereinsdaten behalten“ ist aus, daher werden diese beendeten Spiele endgültig gelöscht.',
  unfinishedStay: 'Offene Spiele bleiben immer erhalten.',
  keepRecords: 'Spiele behalten',
  eraseRecords: 'Spiele löschen',
  endAndErase: 'Beenden und löschen',
  today: 'Heute',
  allResults: 'Alle Ergebnisse',
  earlier: 'Früher',
  underWay: (done: number, total: number): string => `Läuft · ${done} von ${total} gespielt`,
};

export const replayText: typeof english.replayText = {
  title: 'Replay',
  result: 'Ergebnis',
  watch: 'Von vorn ansehen',
  openGame: 'Öffnen',
  controls: 'Replay-Steuerung',
  first: 'Zum Anfang',
  previous: 'Schritt zurück',
  play: 'Abspielen',
  pause: 'Pause',
  next: 'Schritt vor',
  last: 'Zum Ende',
  speed: 'Tempo',
  times: (speed: number): string => `${formatNumber(speed)}×`,
  timeline: 'Zeitleiste',
  start: 'Beginn',
  position: (position: number, count: number, event: string): string =>
    `${position} von ${count}: ${event}`,
};

const LINK_LIMIT = `${LIMITS.linkBytes / 1024 / 1024} MB`;

export const shareText: typeof english.shareText = {
  title: 'Ergebnisse teilen',
  handOver: 'Spiel übergeben',
  preview: (headline: string): string => `Ergebniskarte: ${headline}`,
  drawing: 'Karte wird erstellt …',
  cardFailed:
    'Dieser Browser konnte die Karte nicht erstellen. Link und Text funktionieren trotzdem.',
  sendImage: 'Bild senden',
  downloadImage: 'Bild speichern',
  downloaded: 'Das Bild liegt in deinen Downloads.',
  copyLink: 'Link kopieren',
  sendLink: 'Link senden',
  copyText: 'Text kopieren',
  linkCopied: 'Link kopiert.',
  textCopied: 'Text kopiert.',
  copyByHand: 'Der Browser hat das Kopieren verweigert. Kopiere von hier:',
  showQr: 'QR-Code',
  showCard: 'Ergebniskarte',
  qr: 'QR-Code des Links',
  noQr: 'Zu viele Spiele für einen QR-Code. Sende den Link oder teile die Spiele einzeln.',
  noLink: `Zu viele Spiele für einen Link, der ${LINK_LIMIT} fasst. Teile die Spiele einzeln.`,
  print: 'Spielzettel drucken',

  dayWinners: (names: readonly string[]): string => {
    if (names.length === 1) return `Tagessieg für ${names[0]}`;
    return names.length === 2
      ? `${formatList(names)} teilen den Tagessieg`
      : 'Gleichstand an der Spitze';
  },
  likewise: (feat: string, others: readonly string[]): string =>
    `${feat}, ebenso ${formatList(others)}`,
  contents: 'Was geteilt wird',
  inLink:
    'Der Link enthält außerdem jeden Zug mit Uhrzeit und jeden Fehler und jede Strafe mit Grund.',
  standings: 'Tabelle',
  games: 'Spiele',
  winsOf: (wins: number, games: number): string => `${wins} von ${games}`,
  winsCaption: 'gewonnen',
  more: (count: number): string => `+${count} mehr`,
  footer: 'Gezählt mit Fifty',
  handOverSteps: [
    'Auf diesem Handy: Code zeigen oder Link senden, dann nicht weiterzählen.',
    'Auf dem anderen Handy: scannen oder öffnen, speichern und weiterspielen.',
  ],
};

export const receiveText: typeof english.receiveText = {
  paste: 'Geteilten Link einfügen',
  pasteHelp:
    'Kopiere den Link aus deinem Chat und füge ihn hier ein. Gespeichert wird erst, wenn du „Speichern“ wählst.',
  link: 'Geteilter Link',
  open: 'Link öffnen',
  pasteFirst: 'Füge zuerst einen Link ein.',
  title: 'Geteilte Spiele',
  notStored: 'Diese Spiele sind erst auf diesem Gerät, wenn du sie speicherst.',
  inSafari:
    'Liegt Fifty auf deinem Home-Bildschirm? Die App sieht nicht, was Safari speichert. Kopiere diesen Link und füge ihn dort unter „Verlauf“ ein.',
  back: 'Zurück',
  save: 'Speichern',
  saveTitle: 'Diese Spiele speichern?',
  willSave: (counts: string): string => `Du bekommst: ${counts}.`,
  alreadyHere: (count) =>
    plural(count, {
      one: 'Dieses Spiel ist schon auf diesem Gerät.',
      other: 'Diese Spiele sind schon auf diesem Gerät.',
    }),
  deletedHere: (count) =>
    plural(count, {
      one: '# davon wurde hier gelöscht und bleibt gelöscht.',
      other: '# davon wurden hier gelöscht und bleiben gelöscht.',
    }),
  showSaved: 'Im Verlauf zeigen',
  addToToday: 'In den heutigen Verlauf',
  addToTodayHelp: 'Sonst kommen sie unter „Frühere Spieltage“, zum Tag, an dem gespielt wurde.',
  confirm: (count: number): string =>
    plural(count, { one: '# Spiel speichern', other: '# Spiele speichern' }),
  saved: (counts: string): string => `Gespeichert: ${counts}.`,
  cannotOpen: 'Dieser Link lässt sich nicht öffnen',
  problems: {
    notALink: 'Das ist kein Link zu geteilten Spielen. Er müsste „/shared#“ enthalten.',
    cutOff:
      'Der Link ist abgeschnitten: Sein Ende fehlt. Lass ihn dir neu schicken und kopiere ihn ganz.',
    altered: 'Der Link wurde unterwegs verändert oder beschädigt. Lass ihn dir neu schicken.',
    tooLarge: `Der Link enthält zu viel: mehr als ${LINK_LIMIT}. Lass dir weniger Spiele auf einmal schicken.`,
    newer:
      'Der Link stammt aus einer neueren Version von Fifty. Aktualisiere Fifty und öffne ihn noch einmal.',
    notSaved: 'Der Speicher ist voll oder gestört. Die Spiele konnten nicht gespeichert werden.',
    changed: 'Die Spiele auf diesem Gerät haben sich inzwischen geändert. Versuche es noch einmal.',
    deviceIsNewer:
      'Auf diesem Gerät sind Spiele aus einer neueren Version von Fifty. Aktualisiere Fifty zuerst.',
  },
  nothingChanged: 'Nichts wurde geändert.',
  saveToPlay: 'Speichere das Spiel, um es auf diesem Handy weiterzuzählen.',
};

export const mergeText: typeof english.mergeText = {
  whoIsWho: 'Wer ist wer?',
  whoIsWhoHelp:
    'Diese Personen gibt es bei dir vielleicht schon. Fifty fragt einmal und merkt es sich.',
  samePerson: 'Dieselbe Person',
  sameAs: (name) => `Dieselbe Person wie ${name}`,
  yours: (name, games) =>
    `Bei dir: ${name}, ${plural(games, { one: '# Spiel', other: '# Spiele' })}`,
  somebodyElse: 'Jemand anderes',
  carryOn: 'Weiter',
  duplicates: 'Ein Spiel oder zwei?',
  duplicatesHelp:
    'Diese Spiele wurden vielleicht auf beiden Geräten importiert. Hat ein Spiel zwei Ergebnisse, wählst du im Verlauf eines aus.',
  here: 'Hier',
  arriving: 'Neu',
  moreAlike: (count) =>
    `Und ${plural(count, { one: '# weiteres Spiel', other: '# weitere Spiele' })} mit gleichem Tag, gleichen Personen und gleichem Ergebnis.`,
  oneGame: 'Ein Spiel',
  twoGames: 'Zwei Spiele',
  restoreTitle: 'Dieses Backup wiederherstellen?',
  willRestore: (counts) => `Du bekommst: ${counts}.`,
  alsoNew: (players, tournaments) =>
    `Neu hier: ${plural(players, { one: '# Person', other: '# Personen' })}, ${plural(tournaments, { one: '# Turnier', other: '# Turniere' })}.`,
  bad: {
    damaged: (records) => `In diesem Backup beschädigt: ${records}.`,
    newer: (records) => `Braucht eine neuere Version von Fifty: ${records}.`,
  },
  badHelp:
    'Der Rest lässt sich wiederherstellen. Was nicht lesbar ist, wird beiseitegelegt; du kannst es in den Optionen herunterladen.',
  more: (count) => `${count} weitere`,
  restore: 'Wiederherstellen',
  restoreRest: 'Den Rest wiederherstellen',
  versions: 'Zwei Fassungen eines Spiels',
  versionsHelp:
    'Dieses Spiel wurde an zwei Stellen verschieden gezählt. Wähle die Fassung, die zählt; die anderen bleiben erhalten.',
  countsNow: 'Zählt jetzt',
  otherVersion: 'Andere Fassung',
  firstDifference: (move) => `Der erste Unterschied liegt bei Zug ${move}.`,
  sameMoves: 'Die Züge sind gleich. Das Ergebnis oder die Angaben unterscheiden sich.',
  endsHere: 'Danach wurde nichts eingetragen.',
  noMoves: 'Ein Ergebnis ohne Spielverlauf.',
  unrated: 'Ungewertet',
  useVersion: 'Diese Fassung verwenden',
  chosen: 'Diese Fassung zählt jetzt.',
};

interface MergeCounts {
  added: number;
  updated: number;
  unchanged: number;
  contested: readonly string[];
}

function describeMerge({ added, updated, unchanged, contested }: MergeCounts): string {
  return [
    plural(added, { one: '# neues Spiel', other: '# neue Spiele' }),
    updated > 0 && `${formatNumber(updated)} aktualisiert`,
    unchanged > 0 && `${formatNumber(unchanged)} schon vorhanden`,
    contested.length > 0 &&
      `${formatNumber(contested.length)} mit zwei Fassungen, zur Auswahl im Verlauf`,
  ]
    .filter(Boolean)
    .join(', ');
}

export const settingsText: typeof english.settingsText = {
  title: 'Optionen',
  theme: 'Design',
  themeNotes: { ceviz: 'Walnuss, dunkel', gece: 'Nacht, dunkel', yesim: 'Jade, für Sonnenlicht' },
  language: 'Sprache',
  records: 'Gespeicherte Spiele',
  keepRecords: 'Vereinsdaten behalten',
  keepOn: 'Endet ein Spieltag, bleiben seine Spiele unter „Frühere Spieltage“.',
  keepOff:
    'Beendete Spiele werden gelöscht, wenn der Spieltag endet oder der Browser schließt. Offene Spiele und frühere Spieltage bleiben.',
  backup: 'Backup',
  backupHelp:
    'Deine Spiele sind nur auf diesem Gerät gespeichert. Beim Wiederherstellen kommen die Spiele aus dem Backup hinzu.',
  saveBackup: 'Backup speichern',
  restore: 'Backup wiederherstellen',
  restoring: 'Wird wiederhergestellt …',
  describeMerge,
  restored: (counts: MergeCounts): string => `Wiederhergestellt: ${describeMerge(counts)}.`,
  restoredUnread: (count: number): string =>
    plural(count, {
      one: '# Eintrag darin war nicht lesbar und wurde beiseitegelegt.',
      other: '# Einträge darin waren nicht lesbar und wurden beiseitegelegt.',
    }),
  problems: {
    empty: 'Die Datei ist leer.',
    cutOff: 'Das Backup ist unvollständig oder beschädigt. Kopiere die Datei noch einmal.',
    notUtf8:
      'Ein anderes Programm hat das Backup verändert (es ist nicht mehr UTF-8), die Namen würden falsch gelesen. Wähle die Datei, wie Fifty sie gespeichert hat.',
    notABackup:
      'Die Datei ist kein Fifty-Backup. Wähle die .json-Datei, wie Fifty sie gespeichert hat.',
    newer: 'Das Backup stammt aus einer neueren Version von Fifty. Aktualisiere Fifty zuerst.',
    tooLarge: `Die Datei ist größer als die erlaubten ${LIMITS.backupBytes / 1024 / 1024} MB.`,
    notSaved:
      'Der Speicher ist voll oder gestört. Das Backup konnte nicht wiederhergestellt werden.',
    changed: 'Die Spiele auf diesem Gerät haben sich inzwischen geändert. Versuche es noch einmal.',
    deviceIsNewer:
      'Auf diesem Gerät sind Spiele aus einer neueren Version von Fifty. Aktualisiere Fifty zuerst.',
  },
  nothingChanged: 'Nichts wurde geändert.',
  setAside: 'Beiseitegelegt',
  setAsideHelp: 'Fifty konnte diese Daten nicht lesen und bewahrt sie unverändert auf.',
  downloadSetAside: 'Herunterladen',
  device: 'Auf diesem Gerät',
  offline: {
    ready: 'Auch ohne Empfang einsatzbereit.',
    notYet: 'Noch nicht offline nutzbar. Bleib noch kurz online.',
    insecure:
      'Diese Adresse nutzt einfaches http, daher öffnet sich Fifty nur, solange sein Server erreichbar ist. Installation und Offline-Nutzung brauchen https.',
    refused:
      'Der Browser hat Fifty nicht für die Offline-Nutzung gespeichert. Lade mit Empfang neu, und nicht in einem privaten Fenster.',
  },
  installed: 'Als App installiert.',
  install: 'Fifty installieren',
  persistent: 'Der Browser löscht deine Spiele nicht, um Platz zu schaffen.',
  notPersistent: 'Der Browser kann deine Spiele löschen, wenn der Platz knapp wird.',
  protect: 'Meine Spiele schützen',
  protectRefused:
    'Der Browser hat abgelehnt. Meist hilft es, Fifty zu installieren; speichere ein Backup.',
  pages: {
    device: 'Auf diesem Gerät',
    sounds: 'Töne und Erinnerungen',
    club: 'Vereinsname und Wertung',
    tournaments: 'Neue Turniere',
    pin: 'Orga-PIN',
    spreadsheets: 'Tabellendateien',
  },
  allSettings: 'Alle Optionen',
};
