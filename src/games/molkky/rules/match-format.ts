import type { MatchFormat } from '../../../domain/core/match-format.ts';
import { type MolkkyOptions, setCount } from './options.ts';

/** A side that is left alone is credited the target (clause 1.4), and so is a walkover. */
export function matchFormat(options: MolkkyOptions): Partial<MatchFormat> {
  const sets = setCount(options);
  // A Mölkkout on its own has no target, and goes on until somebody leads.
  if (sets === 0) return { breaksTies: true };
  return {
    sets,
    decidedBy: options.match?.type === 'bestOf' ? 'sets' : 'points',
    maxScore: options.target,
    walkoverScore: options.target,
    ...(!options.competition && { safeScore: options.target }),
    breaksTies: options.tieBreak === true,
  };
}
