import { plural } from '../format.ts';
import type * as english from '../kocurme.ts';

const stones = (count: number): string => plural(count, { one: '# pierre', other: '# pierres' });
const moves = (count: number): string => plural(count, { one: '# coup', other: '# coups' });

export const kocurmeText: typeof english.kocurmeText = {
  title: 'Köçürme',
  board: 'Plateau',
  movesHeading: 'Coups',
  moves,
  move: (move: number): string => `Coup ${move}`,
  levels: { easy: 'Facile', medium: 'Moyen', hard: 'Difficile' },
  you: 'Vous',
  opponent: 'Adversaire',
  yourTurn: 'À vous',
  opponentsTurn: 'À l’adversaire',
  turnOf: (name: string): string => `À ${name} de jouer`,
  rowEmpty: 'Une rangée est vide',
  losses: {
    resigned: (name: string): string => `${name} abandonne`,
    timedOut: (name: string): string => `Temps écoulé pour ${name}`,
  },
  standings: { resigned: 'Abandon', timedOut: 'Temps écoulé' },
  pit: (pit: number): string => `Trou ${pit}`,
  pitOf: (name: string, pit: number): string => `Trou ${pit} (${name})`,
  storeOf: (name: string): string => `Grenier (${name})`,
  holds: (well: string, count: number): string => `${well}\u00a0: ${stones(count)}`,
  clockOf: (name: string): string => `Temps restant pour ${name}`,
  resign: (name: string): string => `Abandon\u00a0: ${name}`,
  resignHelp: (winner: string): string => `${winner} gagne`,
  played: (name: string, pit: number): string => `${name} joue le trou ${pit}`,
  captured: (count: number): string => `capture ${stones(count)}`,
  movesAgain: 'et rejoue',
  tags: {
    extra: 'Rejoue',
    capture: (count: number): string => `Capture ${count}`,
    stored: (count: number): string => `+${count} grenier`,
  },
  race: 'Les deux greniers, coup par coup',
  bigCapture: (name: string, count: number): string =>
    `${name} a capturé ${stones(count)} en un coup`,
  longRun: (name: string, count: number): string => `${name} a joué ${moves(count)} de suite`,
  refusals: { notPlayable: 'Ce trou ne peut pas être joué maintenant.' },
};
