import type * as english from '../club-profile.ts';
import { plural } from '../format.ts';

export const profileText: typeof english.profileText = {
  missing: 'Pelaajaa ei löydy',
  missingHelp: 'Tämän laitteen seurassa ei ole tällaista pelaajaa.',
  since: (date: string): string => `Jäsen ${date} alkaen`,
  manage: 'Hallitse',
  overLast: (count: number): string =>
    plural(count, { one: 'viime Elo-pelissä', other: '# viime Elo-pelissä' }),
  wins: (count: number): string => plural(count, { one: '# voitto', other: '# voittoa' }),
  ofThemRated: (count: number): string =>
    plural(count, { one: '# Elo-peli', other: '# Elo-peliä' }),
  outOf: (count: number): string => `${count} pelaajasta`,
  rating: 'Elo-luku',
  chart: (from: string, to: string, games: string): string =>
    `Elo alussa ${from} ja lopussa ${to}, ${games}`,
  history: 'Elo-luku kunkin pelin jälkeen',
  figures: (game: string): string => `${game}-tilastot`,
  figuresHelp: 'Päättyneistä peleistä, jotka on kirjattu vuoro vuorolta.',
  partners: 'Parit',
  partner: 'Pari',
  noPartners: 'Parit näkyvät, kun on pelattu joukkueina.',
  rivals: 'Keskinäiset pelit',
  opponent: 'Vastustaja',
  ahead: 'Edellä',
  level: 'Tasan',
  behind: 'Jäljessä',
  recent: 'Viimeisimmät pelit',
  won: 'Voitto',
  drew: 'Tasapeli',
  lost: 'Tappio',
  placed: (place: number, sides: number): string => `Sija ${place}/${sides}`,
  played: 'Pelasi',
  withPartners: (result: string, partners: string): string => `${result}, mukana ${partners}`,
};
