import { BACKUP_DUE, type Bounds, RATING_BOUNDS } from '../../domain/club/limits.ts';
import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../en/club.ts';
import { plural } from '../format.ts';

const DEMO_ANIMALS = [
  'Otter',
  'Luchs',
  'Reiher',
  'Dachs',
  'Fuchs',
  'Elch',
  'Möwe',
  'Meise',
  'Wiesel',
  'Kröte',
];

export const clubText: typeof english.clubText = {
  title: 'Verein',
  sections: {
    rankings: 'Rangliste',
    seasons: 'Saisons',
    players: 'Spieler',
    results: 'Ergebnisse',
    activity: 'Aktivität',
    analytics: 'Statistik',
  },
  record: 'Ergebnis eintragen',
  night: 'Vereinsabend',
  game: 'Spiel',
  back: 'Zurück zum Verein',
  loading: (percent: string): string => `Vereinsspiele werden gelesen … ${percent}`,
  incomplete: {
    newer:
      'Manche Daten stammen aus einer neueren Version von Fifty und fehlen, bis du aktualisierst.',
    unavailable:
      'Der Speicher des Browsers antwortet nicht, daher können Spiele fehlen. Lade die Seite neu.',
  },
  empty: 'Dein Verein beginnt mit einem Spiel',
  emptyHelp:
    'Jedes beendete Spiel zählt für Rangliste, Wertungen und Partnerstatistik, alles auf diesem Gerät.',
  play: 'Jetzt spielen',
  tryDemo: 'Demo-Verein ansehen',
  addingDemo: 'Demo wird erstellt …',
  demoNames: DEMO_ANIMALS.map((animal) => `Demo-${animal}`),
  demoNotice: 'Demo-Verein: Die „Demo“-Spieler und ihre Spiele sind erfunden.',
  removeDemo: 'Demo entfernen',
  demoFailed: 'Der Speicher ist voll oder gestört. Nichts wurde geändert.',
  backupDue: (count: number): string =>
    plural(count, {
      one: '# Ergebnis ist noch in keinem Backup.',
      other: '# Ergebnisse sind noch in keinem Backup.',
    }),
  later: 'Später',
  forgotten: (count: number): string =>
    plural(count, {
      one: '# Spiel ist offen geblieben und zählt noch nirgends.',
      other: '# Spiele sind offen geblieben und zählen noch nirgends.',
    }),
  openForgotten: 'Öffnen',
  search: 'Suchen',
  nobodyFound: 'Niemand gefunden',
  nobodyFoundHelp: 'Versuch eine andere Schreibweise oder ändere die Filter.',
  noGames: (game: string): string => `Noch keine beendeten ${game}-Spiele`,
  noGamesHelp: 'Spiel eines zu Ende oder trag ein Ergebnis ein.',
  noRatedGames: 'Noch keine gewerteten Spiele.',
  unknownPlayer: 'Unbekannt',
  side: (names: readonly string[]): string => names.join(' & '),
  games: (count: number): string => plural(count, { one: '# Spiel', other: '# Spiele' }),
  statuses: { active: 'Aktiv', archived: 'Archiviert', deleted: 'Gelöscht' },
  standings: {
    unrated: 'Ungewertet',
    forfeited: 'Aufgabe',
    abandoned: 'Abbruch',
    void: 'Annulliert',
  },
  columns: {
    rank: 'Rang',
    name: 'Name',
    elo: 'Elo',
    wins: 'Siege',
    winRate: 'Sieg-%',
    games: 'Spiele',
    trend: 'Trend',
    change: 'Elo +/−',
    lastPlayed: 'Zuletzt',
    date: 'Datum',
  },
  nameProblems: {
    empty: 'Gib zuerst einen Namen ein.',
    tooLong: `Ein Name darf höchstens ${LIMITS.nameLength} Zeichen haben.`,
    duplicate: 'Diesen Namen gibt es im Verein schon.',
  },
  ratingChanges: 'Wertungsänderungen',
};

export const rankingsText: typeof english.rankingsText = {
  period: 'Zeitraum',
  periods: {
    all: 'Gesamt',
    month: 'Letzte 30 Tage',
    quarter: 'Letzte 90 Tage',
    year: 'Dieses Jahr',
    lastYear: 'Letztes Jahr',
    custom: 'Nach Datum',
  },
  from: 'Von',
  to: 'Bis',
  backwards: '„Von“ liegt nach „Bis“, daher gibt es in diesem Zeitraum keine Spiele.',
  minGames: 'Mindestzahl Spiele',
  atLeast: (count: number): string => plural(count, { one: 'Ab # Spiel', other: 'Ab # Spielen' }),
  rankedBy: (column: string): string => `Rang nach „${column}“.`,
  unranked: 'Für einen Rang braucht es ein gewertetes Spiel.',
  inPeriod: 'Elo zeigt den Stand am Ende des Zeitraums.',
  filters: 'Filter:',
  order: 'Reihenfolge',
  by: (column: string): string => `Nach: ${column}`,
};

export const namesText: typeof english.namesText = {
  who: (name: string): string => `Wer ist „${name}“?`,
  takenAs: (typed: string, name: string): string => `„${typed}“ gilt als ${name}.`,
  somebodyNew: 'Jemand Neues',
  somebodyElse: 'Jemand anderes',
  formerly: (names: string): string => `Früher ${names}`,
  lastPlayed: (date: string, others: string): string =>
    `Zuletzt am ${date} gespielt, mit ${others}`,
  joined: (date: string): string => `Hinzugefügt am ${date}; noch keine Spiele`,
  nowCalled: (typed: string, names: string): string =>
    `„${typed}“ ist schon im Verein, als ${names}.`,
  addAnother: 'Jemand anderen mit diesem Namen hinzufügen',
  shareName: 'Es sind zwei Personen',
};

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
  look: 'Farbe und Bild',
  lookHelp: 'Die Farbe und ein Emoji oder Foto.',
};

export const profileText: typeof english.profileText = {
  missing: 'Person nicht gefunden',
  missingHelp: 'Im Verein auf diesem Gerät gibt es sie nicht.',
  since: (date: string): string => `Mitglied seit ${date}`,
  manage: 'Verwalten',
  overLast: (count: number): string =>
    plural(count, {
      one: 'im letzten gewerteten Spiel',
      other: 'in den letzten # gewerteten Spielen',
    }),
  wins: (count: number): string => plural(count, { one: '# Sieg', other: '# Siege' }),
  ofThemRated: (count: number): string => plural(count, { other: '# gewertet' }),
  outOf: (count: number): string => `von ${count}`,
  rating: 'Wertung',
  chart: (from: string, to: string, games: string): string =>
    `Elo von ${from} auf ${to}, über ${games}`,
  history: 'Wertung nach jedem Spiel',
  figures: (game: string): string => `${game} in Zahlen`,
  figuresHelp: 'Aus beendeten Spielen, die Zug für Zug erfasst wurden.',
  partners: 'Partner',
  partner: 'Partner',
  noPartners: 'Partner erscheinen nach einem Spiel in Teams.',
  rivals: 'Direkter Vergleich',
  opponent: 'Gegner',
  ahead: 'Vorn',
  level: 'Gleich',
  behind: 'Hinten',
  recent: 'Letzte Spiele',
  won: 'Sieg',
  drew: 'Remis',
  lost: 'Niederlage',
  placed: (place: number, sides: number): string => `Platz ${place} von ${sides}`,
  played: 'Gespielt',
  withPartners: (result: string, partners: string): string => `${result} mit ${partners}`,
};

export const resultText: typeof english.resultText = {
  none: (game: string): string => `Noch keine ${game}-Ergebnisse`,
  edit: 'Ergebnis ändern',
  editOne: (result: string): string => `Ändern: ${result}`,
  side: (side: number): string => `Team ${side}`,
  player: (number: number): string => `Spieler ${number}`,
  seat: (side: string, seat: number): string => `${side}, Spieler ${seat}`,
  scoreOf: (side: string): string => `Punkte von ${side}`,
  placeOf: (side: string): string => `Platz von ${side}`,
  place: (place: number): string => `${place}.`,
  placed: (place: number): string => `Platz ${place}`,
  counts: { sides: 'Spieler oder Teams', players: 'Spieler pro Team', sets: 'Sätze' },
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
  problems: {
    empty: 'Ein Name fehlt.',
    tooLong: `Ein Name darf höchstens ${LIMITS.nameLength} Zeichen haben.`,
    duplicate: 'Dieselbe Person steht zweimal in diesem Ergebnis.',
    tie: 'Mit diesen Punkten kann das Spiel nicht unentschieden enden. Prüfe sie oder lege die Plätze von Hand fest.',
    badDate: 'Gib Datum und Uhrzeit an, ab 1970.',
    future: 'Dieses Datum liegt in der Zukunft.',
    futureTime: 'Diese Uhrzeit ist heute noch nicht erreicht.',
    skippedTime: 'Diese Uhrzeit gab es an dem Tag nicht: Die Uhren wurden vorgestellt.',
    samePerson: 'Zwei dieser Namen wurden zu einer Person zusammengeführt.',
    impossible: 'Mit diesen Spielern oder Teams lässt sich das Spiel nicht spielen.',
    changedElsewhere:
      'Das Ergebnis wurde inzwischen in einem anderen Tab geändert. Lade neu, um den aktuellen Stand zu bearbeiten.',
  },
  anyGame: 'Alle Spiele',
};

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
  startSet: (rating: number): string => `Startwertung auf ${rating} gesetzt`,
  kSet: (k: number): string => `Größte Wertungsänderung (K) auf ${k} gesetzt`,
  tournamentDefaultsSet: 'Turniervorgaben geändert',
  partnershipsSet: (tracked: boolean): string =>
    `Partnerstatistik ${tracked ? 'eingeschaltet' : 'ausgeschaltet'}`,
  imported: (file: string): string => `Importiert: ${file}`,
  importUndone: (file: string): string => `Importiert und rückgängig gemacht: ${file}`,
};

export const analyticsText: typeof english.analyticsText = {
  print: 'Bericht drucken',
  report: (date: string): string => `Vereinsbericht, ${date}`,
  distribution: 'Verteilung der Wertungen',
  distributionChart: 'Zahl der Spieler in jedem Wertungsbereich',
  distributionHelp:
    'Aktive Spieler je Bereich. An jedem Balken steht die Wertung, bei der sein Bereich beginnt.',
  band: (from: number, to: number): string => `${from}–${to}`,
  players: 'Spieler',
  heatmap: 'Spiele pro Tag',
  heatmapChart: (games: string, from: string, to: string): string =>
    `${games} von ${from} bis ${to}`,
  onDay: (date: string, games: string): string => `${date}: ${games}`,
  network: 'Paare',
  networkChart: 'Wer mit wem gespielt hat',
  networkHelp:
    'Je dicker die Linie, desto mehr gemeinsame Spiele. Gestrichelt: Das Paar gewinnt weniger als die Hälfte.',
  strongest: (count: number): string =>
    `Gezeigt sind die ${count} Spieler mit den festesten Partnern.`,
  pairsPrinted: (count: number, of: number): string =>
    `Aufgeführt sind die ${count} häufigsten von ${of} Paaren.`,
  noPairs: 'Paare erscheinen nach einem Spiel in Teams.',
  pair: 'Paar',
};

export const clubSettingsText: typeof english.clubSettingsText = {
  club: 'Verein',
  name: 'Vereinsname',
  start: 'Startwertung',
  k: 'Größte Änderung (K)',
  eloHelp:
    'Ein Spiel verändert eine Wertung höchstens um K. Nach einer Änderung werden alle Spiele neu gewertet.',
  save: 'Vereinsoptionen speichern',
  unsaved: 'Diese Änderungen sind noch nicht gespeichert.',
  discard: 'Verwerfen',
  saved: 'Vereinsoptionen gespeichert.',
  tooLong: `Der Vereinsname darf höchstens ${LIMITS.nameLength} Zeichen haben.`,
  outOfBounds: (what: string, { min, max }: Bounds): string =>
    `„${what}“ muss eine ganze Zahl von ${min} bis ${max} sein.`,
  newer:
    'Die Vereinsoptionen stammen aus einer neueren Version von Fifty. Aktualisiere Fifty, um sie zu ändern.',
  partnerships: 'Partnerstatistik führen',
  partnershipsHelp: 'Zeigt Partner in Profilen und in der Statistik.',
  alerts: 'Töne und Erinnerungen',
  switches: {
    sounds: { label: 'Töne', help: 'Ein Ton bei jedem Eintrag, eine Melodie beim Sieg.' },
    'remind-backup': {
      label: 'An Backup erinnern',
      help: `Im Verein, nach ${BACKUP_DUE.results} Ergebnissen oder ${BACKUP_DUE.days} Tagen ohne Backup. Im Training nach ${BACKUP_DUE.days} Tagen.`,
    },
    'remind-unfinished': {
      label: 'An offene Spiele erinnern',
      help: 'Im Verein, wenn ein Spiel einen Tag lang liegen bleibt.',
    },
  },
};
