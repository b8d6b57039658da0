import type * as english from '../score-check.ts';

export const scoreCheckText: typeof english.scoreCheckText = {
  tooHigh: (most: number): string => `Un camp ne peut pas dépasser ${most} points.`,
  totalTooHigh: (most: number): string => `Le total des scores ne peut pas dépasser ${most}.`,
  tooManySets: (most: number): string => `Le match est fini après la manche ${most}.`,
  severalReached: (target: number): string => `Un seul camp peut gagner en atteignant ${target}.`,
  noneReached: (target: number): string => `Personne n’a atteint ${target}.`,
  wrongHands: (hands: number): string =>
    `Ces points ne correspondent pas au nombre de mains (${hands}).`,
  wrongSides: (sides: number): string => `Ce jeu se joue à ${sides} camps.`,
  unfinished: 'La partie n’est pas finie à ce score.',
  wrongPlaces: 'Les places contredisent les scores.',
  inSet: (set: number, reason: string): string => `Manche ${set} : ${reason}`,
  title: 'Ce score est-il juste ?',
  saveAnyway: 'Enregistrer quand même',
  change: 'Modifier le score',
};
