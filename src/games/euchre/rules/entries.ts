import * as v from 'valibot';
import { wholeNumber } from '../../../domain/core/schemas.ts';
import { SEATS } from './seats.ts';

/** Three or four tricks, all five, all five alone, and fewer than three. */
export const HAND_RESULTS = ['made', 'march', 'alone', 'euchred'] as const;

export type HandResult = (typeof HAND_RESULTS)[number];

export const POINTS: Readonly<Record<HandResult, number>> = {
  made: 1,
  march: 2,
  alone: 4,
  euchred: 2,
};

export const entrySchema = v.variant('type', [
  v.strictObject({
    type: v.literal('played'),
    makers: wholeNumber(0, 1),
    result: v.picklist(HAND_RESULTS),
    /** Which of the makers went alone, where that is asked. */
    loner: v.exactOptional(wholeNumber(0, 1)),
  }),
  // For the first deal, a misdeal, or a hand that everybody passes.
  v.strictObject({ type: v.literal('dealerChanged'), seat: wholeNumber(0, SEATS.length - 1) }),
]);

export type EuchreEntry = v.InferOutput<typeof entrySchema>;

export type Hand = Extract<EuchreEntry, { type: 'played' }>;

/** All that is entered about a hand. */
export type HandScore = Omit<Hand, 'type'>;

export type EuchreCommand =
  ({ type: 'scoreHand' } & HandScore) | { type: 'changeDealer'; seat: number };

export function scorerOf({ makers, result }: Hand): number {
  return result === 'euchred' ? 1 - makers : makers;
}
