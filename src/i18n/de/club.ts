import { LIMITS } from '../../domain/core/limits.ts';
import type * as english from '../club.ts';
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
  gaps: {
    newer:
      'Manche Daten stammen aus einer neueren Version von Fifty und fehlen, bis du aktualisierst.',
    unavailable: 'Der Speicher antwortet nicht. In diesen Zahlen können Spiele fehlen.',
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
    void: 'Ungültig',
  },
  columns: {
    rank: 'Rang',
    name: 'Name',
    elo: 'Elo',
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
};
