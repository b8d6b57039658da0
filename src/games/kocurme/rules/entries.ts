import * as v from 'valibot';
import { wholeNumber } from '../../../domain/core/schemas.ts';
import { isStore, ownerOf, WELL_COUNT } from './board.ts';

const side = wholeNumber(0, 1);

export const entrySchema = v.variant('type', [
  v.strictObject({
    type: v.literal('sown'),
    pit: v.pipe(
      wholeNumber(0, WELL_COUNT - 1),
      v.check((well) => !isStore(well)),
    ),
  }),
  v.strictObject({ type: v.literal('resigned'), side }),
  v.strictObject({ type: v.literal('timedOut'), side }),
]);

export type KocurmeEntry = v.InferOutput<typeof entrySchema>;

export type KocurmeCommand =
  { type: 'sow'; pit: number } | { type: 'resign' | 'timeOut'; side: number };

export function sideOf(entry: KocurmeEntry): number {
  return entry.type === 'sown' ? ownerOf(entry.pit) : entry.side;
}
