import { plural } from '../format.ts';
import type * as english from '../kocurme.ts';

const stones = (count: number): string => plural(count, { one: '# Stein', other: '# Steine' });
const moves = (count: number): string => plural(count, { one: '# Zug', other: '# Züge' });

export const kocurmeText: typeof english.kocurmeText = {
  title: 'Köçürme',
  board: 'Brett',
  movesHeading: 'Züge',
  moves,
  move: (move: number): string => `Zug ${move}`,
  levels: { easy: 'Leicht', medium: 'Mittel', hard: 'Schwer' },
  you: 'Du',
  opponent: 'Gegner',
  yourTurn: 'Du bist dran',
  opponentsTurn: 'Gegner ist dran',
  turnOf: (name: string): string => `${name} ist dran`,
  rowEmpty: 'Eine Reihe ist leer',
  losses: {
    resigned: (name: string): string => `${name} gibt auf`,
    timedOut: (name: string): string => `${name} verliert auf Zeit`,
  },
  standings: { resigned: 'Aufgabe', timedOut: 'Zeit um' },
  pit: (pit: number): string => `Mulde ${pit}`,
  pitOf: (name: string, pit: number): string => `Mulde ${pit} von ${name}`,
  storeOf: (name: string): string => `Lager von ${name}`,
  holds: (well: string, count: number): string => `${well}: ${stones(count)}`,
  clockOf: (name: string): string => `Restzeit für ${name}`,
  resign: (name: string): string => `Aufgeben: ${name}`,
  resignHelp: (winner: string): string => `${winner} gewinnt`,
  played: (name: string, pit: number): string => `${name} spielt Mulde ${pit}`,
  captured: (count: number): string => `fängt ${count}`,
  movesAgain: 'zieht noch einmal',
  tags: {
    extra: 'Extrazug',
    capture: (count: number): string => `Fang ${count}`,
    stored: (count: number): string => `+${count} im Lager`,
  },
  race: 'Beide Lager, Zug für Zug',
  bigCapture: (name: string, count: number): string => `${name} fing ${stones(count)} in einem Zug`,
  longRun: (name: string, count: number): string => `${name} machte ${moves(count)} in Folge`,
  refusals: { notPlayable: 'Diese Mulde ist jetzt nicht spielbar.' },
};
