import type * as english from '../en/leagues.ts';

export const leagueText: typeof english.leagueText = {
  league: 'Championnat',
  spread: 'Répartir les tours sur plusieurs dates',
  firstDay: 'Première journée',
  time: 'Heure de début',
  apart: 'Intervalle entre les tours',
  unit: 'Unité',
  units: {
    weeks: 'semaines',
    days: 'jours',
  },
  badInterval: (most: number): string => `L’intervalle entre les tours va de 1 à ${most} jours.`,
  lastDay: (day: string): string => `Dernier tour\u00a0: ${day}`,
  today: 'Aujourd’hui',
  overdue: 'Matchs en retard',
  nextDay: 'Prochaine journée',
  early: 'Joué en avance',
  changeDate: 'Changer la date',
  dateOf: (round: number): string => `Date du tour ${round}`,
  shiftLater: 'Décaler d’autant les tours suivants',
  usualDay: (day: string): string => `Revenir au ${day}`,
  calendar: 'Ajouter à un agenda',
  calendarHelp: 'Si les dates changent, téléchargez le fichier et importez-le à nouveau.',
  playNextOn: (day: string): string => `Vous jouez le ${day}`,
  matchLeft: 'Vous avez un match en retard',
  openLeague: 'Ouvrir le championnat',
};
