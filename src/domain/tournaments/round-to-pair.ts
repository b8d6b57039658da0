import { nextNightRound } from './night/rounds.ts';
import { publishedRounds } from './published.ts';
import { roundCount } from './settings.ts';
import { activeEntrants, type TournamentState } from './state.ts';

/** The round that comes after those that have been paired. Null if none does. */
export function roundToPair(plan: TournamentState): number | null {
  if (plan.roundsClosed) return null;
  if (plan.settings.format === 'clubNight') return nextNightRound(plan);
  if (plan.settings.format !== 'swiss' || activeEntrants(plan).length < 2) return null;
  const next = (publishedRounds(plan).at(-1)?.round ?? 0) + 1;
  return next <= roundCount(plan.settings, plan.field) ? next : null;
}
