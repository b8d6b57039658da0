import { plural } from '../format.ts';
import type * as english from '../kocurme.ts';

const stones = (count: number): string => plural(count, { one: '# kivi', other: '# kiveä' });

/** The object of a verb, where one stone takes another case. */
const stonesTaken = (count: number): string => plural(count, { one: '# kiven', other: '# kiveä' });

export const kocurmeText: typeof english.kocurmeText = {
  title: 'Köçürme',
  board: 'Lauta',
  movesHeading: 'Siirrot',
  moves: (count: number): string => plural(count, { one: '# siirto', other: '# siirtoa' }),
  move: (move: number): string => `Siirto ${move}`,
  levels: { easy: 'Helppo', medium: 'Keskitaso', hard: 'Vaikea' },
  you: 'Sinä',
  opponent: 'Vastustaja',
  yourTurn: 'Sinun vuorosi',
  opponentsTurn: 'Vastustajan vuoro',
  turnOf: (name: string): string => `${name} siirtää`,
  rowEmpty: 'Rivi on tyhjä',
  losses: {
    resigned: (name: string): string => `${name} luovutti`,
    timedOut: (name: string): string => `${name} hävisi ajalla`,
  },
  standings: { resigned: 'Luovutti', timedOut: 'Aika loppui' },
  pit: (pit: number): string => `Kuoppa ${pit}`,
  pitOf: (name: string, pit: number): string => `${name}, kuoppa ${pit}`,
  storeOf: (name: string): string => `${name}, varasto`,
  holds: (well: string, count: number): string => `${well}: ${stones(count)}`,
  clockOf: (name: string): string => `${name}, aikaa jäljellä`,
  resign: (name: string): string => `Luovuta: ${name}`,
  resignHelp: (winner: string): string => `${winner} voittaa`,
  played: (name: string, pit: number): string => `${name} kylvi kuopasta ${pit}`,
  captured: (count: number): string => `kaappasi ${stonesTaken(count)}`,
  movesAgain: 'saa lisäsiirron',
  tags: {
    extra: 'Lisäsiirto',
    capture: (count: number): string => `Kaappaus ${count}`,
    stored: (count: number): string => `+${count} varastoon`,
  },
  race: 'Molemmat varastot siirto siirrolta',
  bigCapture: (name: string, count: number): string =>
    `${name} kaappasi ${stonesTaken(count)} yhdellä siirrolla`,
  longRun: (name: string, count: number): string => `${name} teki ${count} siirtoa peräkkäin`,
  refusals: { notPlayable: 'Tästä kuopasta ei voi nyt kylvää.' },
};
