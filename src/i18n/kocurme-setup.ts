import { dictionary } from './dictionary.ts';

export const kocurmeSetupText = dictionary('kocurmeSetupText', {
  seating: 'One player plays the computer. Two play each other on this device.',
  level: 'The computer’s level',
  levelHelp: {
    easy: 'The computer is often careless',
    medium: 'It looks a few moves ahead',
    hard: 'It looks as far as it can in a second',
  },
  computerStarts: 'The computer starts',
  bothStores: 'Sow both stores',
  bothStoresHelp: 'Otherwise sowing skips the opponent’s store.',
  clock: 'Clock',
  clockHelp: 'Whoever runs out of time loses.',
  numbers: { minutes: 'Minutes each', increment: 'Seconds added a move' },
  timeControl: (minutes: number, increment: number): string => `${minutes} min + ${increment} s`,
  noClock: 'No clock',
  outOfRange: (what: string, least: number, most: number): string =>
    `“${what}” needs a whole number from ${least} to ${most}.`,
});
