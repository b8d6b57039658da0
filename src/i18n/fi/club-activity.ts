import type * as english from '../club-activity.ts';

export const activityText: typeof english.activityText = {
  result: (game: string, note?: string): string => `${game}-tulos${note ? ` · ${note}` : ''}`,
  revisions: {
    edited: 'Tulosta muokattu',
    reopened: 'Peli avattu uudelleen',
    deleted: 'Tulos poistettu',
    restored: 'Tulos palautettu',
  },
  aspects: { places: 'sijat', players: 'pelaajat', date: 'päivä', rated: 'vaikutus Elo-lukuihin' },
  scoreChange: (before: string, after: string): string => `pisteet ${before} → ${after}`,
  changed: (revision: string, what: string): string => `${revision}: ${what}`,
  player: {
    created: (name: string): string => `${name} liittyi seuraan`,
    archived: (name: string): string => `${name} arkistoitiin`,
    reinstated: (name: string): string => `${name} on taas aktiivinen`,
    deleted: (name: string): string => `${name} poistettiin`,
    restored: (name: string): string => `${name} palautettiin`,
    separated: (name: string): string => `${name} on taas erillinen pelaaja`,
  },
  renamed: (name: string, to: string): string => `${name} on nyt nimeltään ${to}`,
  merged: (name: string, into: string): string => `${name} yhdistettiin pelaajaan ${into}`,
  seeded: (name: string, game: string, rating: number | null): string =>
    `${name}: alku-Elo pelissä ${game} on ${rating ?? 'seuran oletus'}`,
  named: (name: string): string =>
    name ? `Seuran nimeksi tuli ${name}` : 'Seuran nimi poistettiin',
  startSet: (rating: number): string => `Alku-Elo on nyt ${rating}`,
  kSet: (k: number): string => `Elon K-kerroin on nyt ${k}`,
  tournamentDefaultsSet: 'Turnausten oletuksia muutettu',
  partnershipsSet: (tracked: boolean): string =>
    `Parien seuranta ${tracked ? 'otettiin käyttöön' : 'poistettiin käytöstä'}`,
};
