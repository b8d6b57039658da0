import { heatSizeOf } from '../heats/settings.ts';
import { nightRounds } from '../night/rounds.ts';
import { gameCount, sideSizeOf } from '../night/settings.ts';
import { publishedRounds } from '../published.ts';
import { isPaired, roundCount, TABLE_SIZE } from '../settings.ts';
import { activeEntrants, type TournamentState } from '../state.ts';

/** What is still to be paired, and so has no fixtures. */
export interface Undrawn {
  rounds: number;
  /** In each of those rounds. */
  matches: number;
  /** More rounds follow until somebody calls an end. */
  isOpenEnded?: true;
}

function matchesInRound(plan: TournamentState): number {
  const { settings } = plan;
  const present = activeEntrants(plan).length;
  if (settings.format === 'heats') return Math.ceil(present / heatSizeOf(settings));
  if (settings.format === 'clubNight')
    return gameCount(present, sideSizeOf(settings), settings.courts);
  return Math.floor(present / (settings.format === 'swiss' ? 2 : TABLE_SIZE));
}

export function undrawnIn(plan: TournamentState): Undrawn {
  const { settings, field, ended, roundsClosed } = plan;
  const isNight = settings.format === 'clubNight';
  if (!isPaired(settings.format) || ended || roundsClosed) return { rounds: 0, matches: 0 };
  if (isNight && settings.rounds === null) return { rounds: 0, matches: 0, isOpenEnded: true };
  const drawn = (isNight ? nightRounds : publishedRounds)(plan).at(-1)?.round ?? 0;
  const matches = matchesInRound(plan);
  return { rounds: matches > 0 ? Math.max(0, roundCount(settings, field) - drawn) : 0, matches };
}
