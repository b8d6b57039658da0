import { dictionary } from './dictionary.ts';
import { plural } from './format.ts';

const stones = (count: number): string => plural(count, { one: '# stone', other: '# stones' });

export const kocurmeText = dictionary('kocurmeText', {
  title: 'Köçürme',
  board: 'Board',
  movesHeading: 'Moves',
  moves: (count: number): string => plural(count, { one: '# move', other: '# moves' }),
  move: (move: number): string => `Move ${move}`,
  levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  you: 'You',
  opponent: 'Opponent',
  yourTurn: 'Your turn',
  opponentsTurn: 'Opponent’s turn',
  turnOf: (name: string): string => `${name}’s turn`,
  rowEmpty: 'A row is empty',
  losses: {
    resigned: (name: string): string => `${name} resigned`,
    timedOut: (name: string): string => `${name} ran out of time`,
  },
  standings: { resigned: 'Resigned', timedOut: 'Out of time' },
  pit: (pit: number): string => `Pit ${pit}`,
  pitOf: (name: string, pit: number): string => `Pit ${pit} of ${name}`,
  storeOf: (name: string): string => `Store of ${name}`,
  holds: (well: string, count: number): string => `${well}: ${stones(count)}`,
  clockOf: (name: string): string => `Time left for ${name}`,
  resign: (name: string): string => `Resign: ${name}`,
  resignHelp: (winner: string): string => `${winner} wins`,
  played: (name: string, pit: number): string => `${name} played pit ${pit}`,
  captured: (count: number): string => `captured ${count}`,
  movesAgain: 'and moves again',
  tags: {
    extra: 'Extra move',
    capture: (count: number): string => `Capture ${count}`,
    stored: (count: number): string => `+${count} stored`,
  },
  race: 'Both stores, move by move',
  bigCapture: (name: string, count: number): string =>
    `${name} captured ${stones(count)} in one move`,
  longRun: (name: string, count: number): string => `${name} made ${count} moves in a row`,
  refusals: { notPlayable: 'That pit cannot be played now.' },
});
