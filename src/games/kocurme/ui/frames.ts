import { ownerOf, stonesIn, storeOf } from '../rules/board.ts';
import type { Sowing } from '../rules/sow.ts';

export type WellMark = 'sown' | 'stored' | 'captured';

/** The board at one moment of a move. */
export interface Frame {
  wells: readonly number[];
  marks: ReadonlyMap<number, WellMark>;
  milliseconds: number;
}

const STONE_MS = 150;
/** A long sowing speeds up rather than take longer than this. */
const SOWING_MS = 1_200;
const LINGER_MS = 380;

export function framesOf({ pit, before, after, path, captured }: Sowing): Frame[] {
  const store = storeOf(ownerOf(pit));
  const milliseconds = Math.min(STONE_MS, SOWING_MS / path.length);
  const marks = new Map<number, WellMark>();
  let wells = before.with(pit, stonesIn(before, pit) - path.length);
  const frames: Frame[] = [{ wells, marks: new Map(), milliseconds }];
  for (const well of path) {
    wells = wells.with(well, stonesIn(wells, well) + 1);
    marks.set(well, well === store ? 'stored' : 'sown');
    frames.push({ wells, marks: new Map(marks), milliseconds });
  }
  const taken = new Map(captured.map((well): [number, WellMark] => [well, 'captured']));
  if (captured.length > 0) frames.push({ wells, marks: taken, milliseconds: LINGER_MS });
  const lastMarks = captured.length > 0 ? new Map(taken).set(store, 'stored') : marks;
  return [...frames, { wells: after, marks: lastMarks, milliseconds }];
}
