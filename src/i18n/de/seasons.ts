import type * as english from '../en/seasons.ts';
import { plural } from '../format.ts';

export const seasonText: typeof english.seasonText = {
  season: 'Saison',
  all: 'Alle Saisons',
  add: 'Neue Saison',
  create: 'Erstellen',
  edit: 'Saison bearbeiten',
  empty: 'Noch keine Saison',
  emptyHelp:
    'Eine Saison zählt die Turniere oder Spiele zwischen zwei Tagen zusammen und endet mit einem Meistertitel.',
  missing: 'Diese Saison gibt es nicht',
  missingHelp: 'Vielleicht wurde sie gelöscht oder gehört zu einem anderen Verein.',
  current: 'Jetzt und demnächst',
  pastChampions: 'Bisherige Meister',
  phases: {
    upcoming: 'Noch nicht begonnen',
    running: 'Läuft',
    waiting: 'Wartet auf ein Turnier',
    over: 'Beendet',
  },
  waitingHelp:
    'Ein Turnier ist nicht beendet. Der Titel wird vergeben, sobald es endet oder ausgenommen wird.',
  champions: (count: number): string => plural(count, { other: 'Meister' }),
  championOf: (season: string): string => `Meister: ${season}`,
  wonBy: (names: string, season: string): string => `${season}: Titel für ${names}`,
  leading: (names: string): string => `Vorn: ${names}`,
  noChampion: 'Kein Meister',
  points: (points: number): string => plural(points, { one: '# Punkt', other: '# Punkte' }),
  yours: 'Deine Saison',
  table: 'Saisontabelle',
  columns: {
    points: 'Punkte',
    events: 'Turniere',
    places: 'Plätze',
    draws: 'Remis',
    losses: 'Niederlagen',
  },
  noRows: 'Noch hat niemand Punkte',
  noRowsHelp: {
    events: 'Jedes Turnier dieses Spiels in diesem Zeitraum bringt Punkte, sobald es beendet ist.',
    matches: 'Jedes beendete Spiel in diesem Zeitraum bringt Punkte.',
  },
  placePoints: (places: string, others: number): string =>
    `Punkte nach Platz: ${places}, danach ${others} für die Teilnahme.`,
  bestCount: (count: number): string =>
    `Gewertete beste Ergebnisse: ${count}. Die übrigen stehen in Klammern.`,
  matchPoints: (win: number, draw: number, loss: number): string =>
    `Ein Sieg bringt ${win}, ein Remis ${draw} und eine Niederlage ${loss}.`,
  ties: {
    events: 'Bei Gleichstand zählen mehr erste Plätze, dann mehr zweite und so weiter.',
    matches: 'Bei Gleichstand zählen mehr Siege, dann weniger Spiele.',
  },
  counts: (event: string): string => `${event} wird gewertet`,
  countsHelp: 'Entferne den Haken, um ein Turnier aus der Tabelle zu nehmen.',
  leftOut: 'Ausgenommen',
  notYet: 'Zählt, sobald es endet',
  rankings: 'Rangliste dieser Saison',
  share: 'Teilen',
  print: 'Drucken',
  export: 'Als CSV speichern',
  from: 'Erster Tag',
  to: 'Letzter Tag',
  source: 'Grundlage der Tabelle',
  sources: {
    events: 'Plätze in Turnieren',
    matches: 'Gewonnene Spiele',
  },
  sourceHelp: {
    events: 'Turniere, Ligen und Vereinsabende bringen Punkte je nach Platz.',
    matches: 'Jedes Spiel zählt, auch außerhalb von Turnieren.',
  },
  more: 'Punkte und Zeitzone',
  places: 'Punkte je Platz, vom ersten an',
  numbers: {
    takingPart: 'Punkte für die Teilnahme',
    best: 'Gewertete beste Ergebnisse',
    win: 'Punkte für einen Sieg',
    draw: 'Punkte für ein Remis',
    loss: 'Punkte für eine Niederlage',
  },
  allResults: 'alle',
  zone: 'Zeitzone',
  zoneHelp: 'Die Saison beginnt und endet dort um Mitternacht, auf jedem Handy.',
  problems: {
    badName: (most: number): string => `Ein Name darf bis zu ${most} Zeichen haben.`,
    badDate: (): string => `Gib den ersten und den letzten Tag an, ab 1970.`,
    backwards: (): string => `Der letzte Tag liegt vor dem ersten.`,
    badPlaces: (most: number, places: number): string =>
      `Gib ganze Zahlen von 0 bis ${most} für höchstens ${places} Plätze an, etwa 10, 6, 4.`,
    badPoints: (most: number): string => `Punkte sind ganze Zahlen von 0 bis ${most}.`,
    badBest: (most: number): string =>
      `Es können 1 bis ${most} Ergebnisse zählen. Lass das Feld für alle leer.`,
    rising: (): string =>
      `Ein schlechteres Ergebnis darf nicht mehr Punkte bringen als ein besseres.`,
  },
  remove: 'Saison löschen',
  deleted: 'Gelöschte Saisons',
  deletedHelp: 'Ihre Spiele und Turniere bleiben erhalten.',
  changes: {
    seasonAdded: (name: string): string => `Saison angelegt: ${name}`,
    seasonAmended: (name: string): string => `Saison geändert: ${name}`,
    seasonEventSet: (name: string): string => `Gewertete Turniere geändert: ${name}`,
    seasonDeleted: (name: string): string => `Saison gelöscht: ${name}`,
    seasonRestored: (name: string): string => `Saison wiederhergestellt: ${name}`,
  },
  noGames: (season: string): string => `Keine Spiele: ${season}`,
  noGamesHelp: 'Wähle eine andere Saison oder den gesamten Zeitraum.',
};
