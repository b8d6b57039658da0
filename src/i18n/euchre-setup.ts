import { dictionary } from './dictionary.ts';

export const euchreSetupText = dictionary('euchreSetupText', {
  length: 'Game length',
  kinds: {
    target: { label: 'To a target', detail: 'The first pair to reach it wins' },
    hands: { label: 'Fixed hands', detail: 'As clubs play; it can end in a tie' },
  },
  numbers: { target: 'Target', hands: 'Hands' },
  outOfRange: (least: number, most: number): string =>
    `The length needs a whole number from ${least} to ${most}.`,
  seating: 'Euchre takes four players, listed by seat. Seats 1 and 3 play against seats 2 and 4.',
});
