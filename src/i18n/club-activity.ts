import { dictionary } from './dictionary.ts';

export const activityText = dictionary('activityText', {
  result: (game: string, note?: string): string => `${game} result${note ? ` · ${note}` : ''}`,
  revisions: {
    edited: 'Result edited',
    reopened: 'Game opened again',
    deleted: 'Result deleted',
    restored: 'Result brought back',
  },
  aspects: { places: 'places', players: 'players', date: 'date', rated: 'whether it is rated' },
  scoreChange: (before: string, after: string): string => `scores ${before} → ${after}`,
  changed: (revision: string, what: string): string => `${revision}: ${what}`,
  player: {
    created: (name: string): string => `${name} joined`,
    archived: (name: string): string => `${name} was archived`,
    reinstated: (name: string): string => `${name} is active again`,
    deleted: (name: string): string => `${name} was deleted`,
    restored: (name: string): string => `${name} was brought back`,
    separated: (name: string): string => `${name} is a separate player again`,
  },
  renamed: (name: string, to: string): string => `${name} was renamed ${to}`,
  merged: (name: string, into: string): string => `${name} was merged into ${into}`,
  seeded: (name: string, game: string, rating: number | null): string =>
    `${name} starts ${game} at ${rating ?? 'the club’s rating'}`,
  named: (name: string): string =>
    name ? `The club was named ${name}` : 'The club’s name was removed',
  startSet: (rating: number): string => `Elo start set to ${rating}`,
  kSet: (k: number): string => `Elo K set to ${k}`,
  tournamentDefaultsSet: 'Tournament defaults changed',
  partnershipsSet: (tracked: boolean): string =>
    `Partnership tracking turned ${tracked ? 'on' : 'off'}`,
});
