import type * as english from '../en/heats.ts';

export const heatText: typeof english.heatText = {
  size: 'Camps par série, au plus',
  finish: 'Après les séries',
  finishes: {
    finalHeat: 'Une série finale',
    knockout: 'Une phase finale',
    table: 'Le classement décide',
  },
  finalists: 'Finalistes',
  finalRules: 'Règles des finales',
  twoSided: (game: string): string =>
    `${game}\u00a0: ce jeu oppose deux camps, donc pas de séries.`,
  finalHeat: 'Série finale',
  tablePlace: (place: string): string => `${place} des séries`,
  won: 'Séries gagnées',
  wonShort: 'Gagnées',
  onWon: 'aux séries gagnées',
  absent: 'Absence',
  absentHelp: 'Les autres jouent la série. Une absence ne rapporte aucun point à ce tour.',
  leftOut: (name: string): string => `Hors de cette série\u00a0: ${name}`,
};
