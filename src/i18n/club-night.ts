import { dictionary } from './dictionary.ts';

export const nightText = dictionary('nightText', {
  who: 'Who is here?',
  here: (count: number): string => `${count} here`,
  all: 'Everybody',
  none: 'Nobody',
  newcomer: 'Somebody new',
  add: 'Add',
  how: 'How to split',
  games: 'Games',
  teamSize: 'Players a side',
  balanced: 'Balance by rating',
  balancedHelp: 'Otherwise the draw is at random.',
  draw: 'Split into games',
  drawAgain: 'Split again',
  backToDraw: 'Back to the draw',
  stillPlaying: 'A game is still going on',
  stillPlayingHelp:
    'A new draw includes its players. The game itself is kept, and waits in the lobby.',
  tooFew: (needed: number, here: number): string =>
    `That takes at least ${needed} players. Ticked so far: ${here}.`,
  tonight: 'The draw',
  game: (number: number): string => `Game ${number}`,
  start: (number: number): string => `Start game ${number}`,
  open: (number: number): string => `Open game ${number}`,
  startFailed: 'The game could not be loaded. Connect once, then reload Fifty.',
  resting: (names: string): string => `Resting: ${names}`,
  tooFewLeft: 'Too few of its players are left. Split again.',
  ticksReplaced: 'The ticks were replaced.',
  drawReplaced: 'The earlier draw was replaced.',
});
