import { plural } from '../format.ts';

export const chanceText = {
  title: 'Win chance',
  switchHelp: 'Shows the favourite under the scores.',
  /** Follows a name directly. */
  toWin: (chance: string): string => ` ${chance} to win`,
  draw: 'Draw',
  chart: 'Each side’s win chance, throw by throw',
  turningThrow: 'Turning throw',
  rose: (name: string, from: string, to: string): string => `${name} went from ${from} to ${to}`,
  wonFrom: (name: string, chance: string): string => `${name} won from a chance of ${chance}`,
  fromPlayers: (throws: number): string =>
    `Based on ${plural(throws, { one: '# earlier throw', other: '# earlier throws' })} by these players.`,
  fromClub: 'These players have no earlier throws here, so each counts as the club’s average.',
  fromDefault:
    'No earlier throws are known here, so everybody counts as an assumed average player.',
  seesScores: 'It sees the scores, not where the pins lie.',
  failed: 'The win chance could not be worked out. Reload the page to try again.',
};

export const accuracyText = {
  title: 'How good is the win chance?',
  working: 'Testing it on the club’s games…',
  tooFew: (games: number, needed: number): string =>
    `Too few games to tell. It takes ${needed} that were scored throw by throw, and there are ${games}.`,
  tested: (games: number): string =>
    `Tested on the latest ${games} games that were scored throw by throw, each forecast from earlier throws only.`,
  error: 'Error of the forecasts',
  errorHelp:
    'The error is the Brier score: lower is better, and 0 is perfect. Elo does not see the score.',
  when: 'Error',
  atStart: 'At the start',
  inPlay: 'During play',
  eloAlone: 'Elo alone',
  tenths: 'Forecasts and results',
  tenthsHelp: 'A good forecast of 70% comes true about 70% of the time.',
  said: 'Chance given',
  won: 'Won',
  forecasts: 'Forecasts',
};
