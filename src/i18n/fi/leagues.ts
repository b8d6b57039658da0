import type * as english from '../en/leagues.ts';

export const leagueText: typeof english.leagueText = {
  league: 'Liiga',
  spread: 'Jaa kierrokset eri päiville',
  firstDay: 'Ensimmäinen pelipäivä',
  time: 'Alkamisaika',
  apart: 'Kierrosten väli',
  unit: 'Yksikkö',
  units: {
    weeks: 'viikkoa',
    days: 'päivää',
  },
  badInterval: (most: number): string => `Kierrosten väli voi olla 1–${most} päivää.`,
  lastDay: (day: string): string => `Viimeinen kierros: ${day}`,
  today: 'Tänään',
  overdue: 'Pelaamatta',
  nextDay: 'Seuraava pelipäivä',
  early: 'Pelataan etukäteen',
  changeDate: 'Vaihda päivää',
  dateOf: (round: number): string => `Kierroksen ${round} päivä`,
  shiftLater: 'Siirrä myöhempiä kierroksia saman verran',
  usualDay: (day: string): string => `Palauta: ${day}`,
  calendar: 'Lisää kalenteriin',
  calendarHelp: 'Jos päivät muuttuvat, lataa tiedosto ja tuo se uudelleen.',
  playNextOn: (day: string): string => `Pelaat seuraavaksi ${day}`,
  matchLeft: 'Sinulla on ottelu pelaamatta',
  openLeague: 'Avaa liiga',
};
