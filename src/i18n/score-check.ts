import { dictionary } from './dictionary.ts';

/** Why the rules cannot give a typed score. */
export const scoreCheckText = dictionary('scoreCheckText', {
  tooHigh: (most: number): string => `A side cannot score more than ${most}.`,
  totalTooHigh: (most: number): string => `The scores cannot add up to more than ${most}.`,
  tooManySets: (most: number): string => `The match is over after set ${most}.`,
  severalReached: (target: number): string => `Only one side can win by reaching ${target}.`,
  noneReached: (target: number): string => `Nobody has reached ${target}.`,
  wrongHands: (hands: number): string =>
    `These points do not fit the number of hands, which is ${hands}.`,
  wrongSides: (sides: number): string => `This game has ${sides} sides.`,
  unfinished: 'The game is not over at this score.',
  wrongPlaces: 'The places contradict the scores.',
  inSet: (set: number, reason: string): string => `Set ${set}: ${reason}`,
  title: 'Is this score right?',
  saveAnyway: 'Save anyway',
  change: 'Change the score',
});
