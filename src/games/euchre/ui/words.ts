import { euchreText as t } from '../../../i18n/other-games.ts';
import type { MoveText, PlayProps, Side, Tag } from '../../game-ui.ts';
import { type EuchreEntry, type Hand, POINTS, scorerOf } from '../rules/entries.ts';
import { pairAt, partnerAt } from '../rules/seats.ts';
import { type EuchreState, type EuchreStep, isOver } from '../rules/state.ts';

export type EuchrePlayProps = PlayProps<EuchreState, EuchreEntry>;

/** A pair that entered a tournament under one name has nobody else to name. */
export function nameAt(sides: readonly Side[], seat: number): string {
  const pair = sides[pairAt(seat)];
  return pair?.players[partnerAt(seat)] ?? pair?.name ?? '';
}

function outcomeOf(hand: Hand, sides: readonly Side[]): string {
  const scorers = sides[scorerOf(hand)];
  const loner = hand.result === 'alone' && scorers?.players[hand.loner ?? -1];
  if (loner) return t.wentAlone(loner);
  return t.outcomes[hand.result](scorers?.name ?? '', sides[hand.makers]?.name ?? '');
}

export function totalAfter(hand: Hand, after: EuchreState): number {
  return after.scores[scorerOf(hand)] ?? 0;
}

export function describe({ entry, after, struck }: EuchreStep, sides: readonly Side[]): string {
  if (entry.type === 'dealerChanged') return t.dealPasses(nameAt(sides, entry.seat));
  const outcome = outcomeOf(entry, sides);
  return struck ? outcome : t.scored(outcome, POINTS[entry.result], totalAfter(entry, after));
}

export function speak(step: EuchreStep, sides: readonly Side[]): string {
  const { entry, after } = step;
  if (entry.type === 'dealerChanged') return describe(step, sides);
  return t.spoken(outcomeOf(entry, sides), totalAfter(entry, after));
}

export function figures(step: EuchreStep, sides: readonly Side[]): MoveText {
  const { entry, after } = step;
  if (entry.type === 'dealerChanged')
    return { who: describe(step, sides), played: '', total: null };
  return {
    who: sides[scorerOf(entry)]?.name ?? '',
    played: `+${POINTS[entry.result]}`,
    total: totalAfter(entry, after),
  };
}

export function tags({ entry }: EuchreStep): Tag[] {
  if (entry.type !== 'played' || entry.result === 'made') return [];
  return [{ label: t.tags[entry.result], tone: entry.result === 'euchred' ? 'danger' : 'accent' }];
}

export function progress(state: EuchreState): string {
  const { options, hands } = state;
  const hand = isOver(state) ? hands : hands + 1;
  return 'hands' in options ? t.handOf(hand, options.hands) : t.hand(hand);
}
