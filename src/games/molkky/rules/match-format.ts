import type { MatchFormat } from '../../../domain/core/match-format.ts';
import { type MolkkyOptions, setCount } from './options.ts';

const MINUTES_TO_50 = 15;

/** A side that is left alone is credited the target (clause 1.4), and so is a walkover. */
export function matchFormat(options: MolkkyOptions): Partial<MatchFormat> {
  const sets = setCount(options);
  // A Mölkkout on its own has no target, and goes on until somebody leads.
  if (sets === 0) return { breaksTies: true, minutes: 5 };
  const isBestOf = options.match?.type === 'bestOf';
  // A best of three is over after two sets about half the time.
  const played = isBestOf ? (3 * sets + 1) / 4 : sets;
  return {
    sets,
    decidedBy: isBestOf ? 'sets' : 'points',
    maxScore: options.target,
    walkoverScore: options.target,
    ...(!options.competition && { safeScore: options.target }),
    breaksTies: options.tieBreak === true,
    minutes: (MINUTES_TO_50 * played * options.target) / 50,
  };
}
