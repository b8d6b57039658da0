import { heatSizeOf } from '../heats/settings.ts';
import { publishedRounds } from '../published.ts';
import { isPaired, roundCount, TABLE_SIZE } from '../settings.ts';
import { activeEntrants, type TournamentState } from '../state.ts';

/** What is still to be paired, and so has no fixtures. */
export interface Undrawn {
  rounds: number;
  /** In each of those rounds. */
  matches: number;
}

export function undrawnIn(plan: TournamentState): Undrawn {
  const { settings, field, ended } = plan;
  if (!isPaired(settings.format) || ended) return { rounds: 0, matches: 0 };
  const present = activeEntrants(plan).length;
  const drawn = publishedRounds(plan).at(-1)?.round ?? 0;
  const matches =
    settings.format === 'heats'
      ? Math.ceil(present / heatSizeOf(settings))
      : Math.floor(present / (settings.format === 'swiss' ? 2 : TABLE_SIZE));
  return { rounds: Math.max(0, roundCount(settings, field) - drawn), matches };
}
