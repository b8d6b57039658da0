import type * as english from '../en/leagues.ts';

export const leagueText: typeof english.leagueText = {
  league: 'Liga',
  spread: 'Runden auf Spieltage verteilen',
  firstDay: 'Erster Spieltag',
  time: 'Beginn',
  apart: 'Abstand der Runden',
  unit: 'Einheit',
  units: {
    weeks: 'Wochen',
    days: 'Tage',
  },
  badInterval: (most: number): string => `Zwischen den Runden können 1 bis ${most} Tage liegen.`,
  lastDay: (day: string): string => `Letzte Runde: ${day}`,
  today: 'Heute',
  overdue: 'Noch nachzuholen',
  nextDay: 'Nächster Spieltag',
  early: 'Vorgezogen',
  changeDate: 'Datum ändern',
  dateOf: (round: number): string => `Datum der Runde ${round}`,
  shiftLater: 'Spätere Runden ebenso verschieben',
  usualDay: (day: string): string => `Zurück auf ${day}`,
  calendar: 'Zum Kalender hinzufügen',
  calendarHelp: 'Ändern sich Termine, lade die Datei neu herunter und importiere sie erneut.',
  playNextOn: (day: string): string => `Du spielst wieder am ${day}`,
  matchLeft: 'Du hast ein Spiel nachzuholen',
  openLeague: 'Liga öffnen',
};
