/** How many sides share a court. */
export const HEAT_SIZES = { min: 3, max: 6 } as const;

/** What follows the rounds of heats. `table`: nothing does. */
export const FINISHES = ['finalHeat', 'knockout', 'table'] as const;

export type Finish = (typeof FINISHES)[number];

/** Absent or null for the default. */
export interface HeatSettings {
  /** The most sides in a heat. */
  heatSize?: number | null;
  finish?: Finish;
  /** How many go on from the table. */
  finalists?: number | null;
}

export const HEAT_ROUNDS = 3;

const USUAL_HEAT = 4;
const LARGEST_USUAL_KNOCKOUT = 16;

export function heatSizeOf({ heatSize }: HeatSettings): number {
  return heatSize ?? USUAL_HEAT;
}

export function finishOf({ finish }: HeatSettings): Finish {
  return finish ?? 'finalHeat';
}

/** By default no more than half the field: one heat of them, or a knockout without byes. */
export function finalistCount(settings: HeatSettings, field: number): number {
  const half = Math.max(2, Math.ceil(field / 2));
  if (finishOf(settings) === 'finalHeat') {
    return Math.min(settings.finalists ?? Math.min(half, heatSizeOf(settings)), HEAT_SIZES.max);
  }
  return settings.finalists ?? Math.min(2 ** Math.floor(Math.log2(half)), LARGEST_USUAL_KNOCKOUT);
}
