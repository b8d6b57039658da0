import type * as english from '../club-activity.ts';

export const activityText: typeof english.activityText = {
  result: (game: string, note?: string): string => `Résultat ${game}${note ? ` · ${note}` : ''}`,
  revisions: {
    edited: 'Résultat modifié',
    reopened: 'Partie rouverte',
    deleted: 'Résultat supprimé',
    restored: 'Résultat rétabli',
  },
  aspects: { places: 'places', players: 'joueurs', date: 'date', rated: 'partie classée ou non' },
  scoreChange: (before: string, after: string): string => `scores ${before} → ${after}`,
  changed: (revision: string, what: string): string => `${revision}\u00a0: ${what}`,
  player: {
    created: (name: string): string => `${name} a rejoint le club`,
    archived: (name: string): string => `Profil archivé\u00a0: ${name}`,
    reinstated: (name: string): string => `Profil réactivé\u00a0: ${name}`,
    deleted: (name: string): string => `Profil supprimé\u00a0: ${name}`,
    restored: (name: string): string => `Profil rétabli\u00a0: ${name}`,
    separated: (name: string): string => `${name} a de nouveau son propre profil`,
  },
  renamed: (name: string, to: string): string => `${name} s’appelle désormais ${to}`,
  merged: (name: string, into: string): string => `Profils fusionnés\u00a0: ${name} → ${into}`,
  seeded: (name: string, game: string, rating: number | null): string =>
    `${game}\u00a0: ${name} débute à ${rating ?? 'la cote de départ du club'}`,
  named: (name: string): string =>
    name ? `Le club s’appelle désormais ${name}` : 'Le nom du club a été retiré',
  startSet: (rating: number): string => `Elo de départ fixé à ${rating}`,
  kSet: (k: number): string => `Facteur K fixé à ${k}`,
  tournamentDefaultsSet: 'Réglages par défaut des tournois modifiés',
  partnershipsSet: (tracked: boolean): string =>
    `Suivi des duos ${tracked ? 'activé' : 'désactivé'}`,
};
