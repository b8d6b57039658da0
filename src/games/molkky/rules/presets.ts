import type { MolkkyOptions } from './options.ts';

const casual: MolkkyOptions = { target: 50, fallback: 25, missLimit: 3 };
const refereed: MolkkyOptions = { ...casual, competition: true, tieBreak: true, throwClock: 60 };

/** The keys are also the values of `/?rules=`. */
export const PRESETS = {
  casual,
  competition: { ...refereed, match: { type: 'bestOf', sets: 3 } },
  'two-sets': { ...refereed, match: { type: 'points', sets: 2 } },
  children: { target: 25, fallback: 13, missLimit: null },
  molkkout: { ...casual, match: { type: 'molkkout' } },
} satisfies Record<string, MolkkyOptions>;

export type PresetName = keyof typeof PRESETS;

/** A game that is no even test of skill stays out of the ratings unless the user says otherwise. */
export function isRatedByDefault(options: MolkkyOptions): boolean {
  const { children } = PRESETS;
  const forChildren = options.target <= children.target && options.missLimit === null;
  const handicapped = options.neverOut || options.handicaps?.some((points) => points > 0);
  return !forChildren && !handicapped && options.match?.type !== 'molkkout';
}
