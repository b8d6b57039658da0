import type { Finish } from '../../domain/tournaments/heats/settings.ts';

export const heatText = {
  size: 'Most sides in a heat',
  finish: 'After the heats',
  finishes: {
    finalHeat: 'A final heat',
    knockout: 'A knockout',
    table: 'The table decides',
  } satisfies Record<Finish, string>,
  finalists: 'Finalists',
  finalRules: 'Rules of the finals',
  twoSided: (game: string): string => `${game} is played by two sides, so it has no heats.`,
  finalHeat: 'Final heat',
  tablePlace: (place: string): string => `${place} in the heats`,
  won: 'Heats won',
  wonShort: 'Won',
  onWon: 'on heats won',
  absent: 'Absent',
  absentHelp: 'The others play the heat. Whoever is absent scores nothing in this round.',
  leftOut: (name: string): string => `${name} is left out of this heat`,
};
