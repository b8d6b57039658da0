import type { MatchView } from '../../../domain/core/fold.ts';
import { soleWinner } from '../../../domain/core/places.ts';
import { moveCount } from '../../../domain/core/steps.ts';
import { molkkyText as t } from '../../../i18n/molkky.ts';
import type { FinalScore, Side } from '../../game-ui.ts';
import type { MolkkyEntry } from '../rules/entries.ts';
import { hasSets, setCount } from '../rules/options.ts';
import { setsWon } from '../rules/outcome.ts';
import { molkkoutIsNext } from '../rules/sets.ts';
import { hasLeft, inMolkkout, isIn, type MolkkyState, sideAt } from '../rules/state.ts';
import { formatName } from './format-name.ts';
import { leftWord, nameOf, throwerName } from './names.ts';

type MolkkyView = MatchView<MolkkyState, MolkkyEntry>;

/** A typed-in result has no play to go by, so there the highest score takes a set. */
function setsTaken({ forcedEnd, outcome, state }: MolkkyView, side: number): number {
  if (forcedEnd?.type !== 'recorded') return setsWon(state, side);
  const taken = (scores: readonly number[]): boolean =>
    scores.every((score, other) => other === side || score < (scores[side] ?? 0));
  return (outcome.sets ?? []).filter(taken).length;
}

export function finalScore(view: MolkkyView, side: number): FinalScore {
  const { state, outcome } = view;
  const total = outcome.scores[side] ?? 0;
  const sets = (outcome.sets ?? []).map((scores) => scores[side] ?? 0);
  const onSets = state.options.match?.type === 'bestOf' && sets.length > 0;
  const brokeTie = inMolkkout(state) && setCount(state.options) > 0 && state.order.includes(side);
  const details = [
    sets.length > 0 && t.setScores(sets, onSets && sets.length > 1 ? total : null),
    brokeTie && t.molkkoutScore(sideAt(state, side).score),
  ];
  return {
    main: onSets ? setsTaken(view, side) : total,
    detail: details.filter(Boolean).join(' · '),
  };
}

export function standing(state: MolkkyState, side: number): string | null {
  if (hasLeft(sideAt(state, side))) return leftWord(sideAt(state, side));
  return hasSets(state.options) || isIn(state, side) ? null : t.out;
}

/** Such as "Set 1 to Aino". */
function setHeadline(state: MolkkyState, sides: readonly Side[]): string {
  const winner = soleWinner(state.results.at(-1)?.places ?? []);
  const set = state.set + 1;
  return winner === null ? t.setTied(set) : t.setTo(set, nameOf(sides, winner));
}

export function prompt(state: MolkkyState, sides: readonly Side[]): string {
  if (state.turn !== null) return t.toThrow(throwerName(state, sides, state.turn));
  if (state.phase === 'over') return '';
  return molkkoutIsNext(state) ? t.tiedMatch : setHeadline(state, sides);
}

export function progress(state: MolkkyState): string {
  if (inMolkkout(state)) return t.molkkout;
  const { options, set, round } = state;
  const inSet = options.roundLimit ? t.roundOf(round, options.roundLimit) : t.round(round);
  return hasSets(options) ? `${t.set(set + 1)} · ${inSet}` : inSet;
}

export function length({ steps, state }: MolkkyView): string {
  return [formatName(state.options), t.throwCount(moveCount(steps))].filter(Boolean).join(' · ');
}
