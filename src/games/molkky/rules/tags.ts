import { soleWinner } from '../../../domain/core/places.ts';
import { type MolkkyEntry, pointsOf, sideOf, takesTurn } from './entries.ts';
import type { Move } from './forecast.ts';
import { inMolkkout, isIn, sideAt } from './state.ts';

export type MolkkyTag =
  | 'miss'
  | 'over'
  | 'fault'
  | 'penalty'
  | 'skipped'
  | 'reprieved'
  | 'retired'
  | 'satOut'
  | 'cameBack'
  | 'joined'
  | 'out'
  | 'win'
  | 'set'
  | 'finish';

const BY_TYPE: Partial<Record<MolkkyEntry['type'], MolkkyTag>> = {
  footFaulted: 'fault',
  timeFaulted: 'fault',
  wrongMateThrew: 'fault',
  threwOutOfTurn: 'fault',
  wrongSideThrew: 'fault',
  penalised: 'penalty',
  skipped: 'skipped',
  reprieved: 'reprieved',
  retired: 'retired',
  satOut: 'satOut',
  cameBack: 'cameBack',
};

function success({ before, after }: Move, side: number): MolkkyTag | null {
  const { finishOrder } = sideAt(after, side);
  if ((after.options.playOn || after.playedOn > 0) && finishOrder)
    return finishOrder === 1 ? 'win' : 'finish';
  if (after.winner === side) return 'win';
  const ended = after.results[before.results.length];
  return ended && soleWinner(ended.places) === side ? 'set' : null;
}

export function tags(move: Move): MolkkyTag[] {
  const { entry, before, after } = move;
  const side = sideOf(entry);
  if (side === null) return [];
  if (entry.type === 'joined') return ['joined'];
  const over = sideAt(before, side).score + pointsOf(entry) > before.options.target;
  const found: (MolkkyTag | false | null | undefined)[] = [
    BY_TYPE[entry.type],
    entry.type === 'thrown' && entry.points === 0 && 'miss',
    over && !inMolkkout(before) && 'over',
    takesTurn(entry) && (isIn(after, side) ? success(move, side) : 'out'),
  ];
  return found.filter((tag) => typeof tag === 'string');
}
