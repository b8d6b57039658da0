// Bundled into a blank page, so that the rating runs in the engine that the app runs in.
import { buildClub } from '../../../src/domain/club/club.ts';
import { rateGame } from '../../../src/domain/club/ladder.ts';
import { NO_SETTINGS } from '../../../src/domain/club/settings.ts';
import { parseOutcomeCache } from '../../../src/storage/outcome-cache.ts';

/** Gives a function that rates the club from scratch, and says how many milliseconds that took. */
export function rater({ cache, players }) {
  const summaries = parseOutcomeCache({ ...cache, numbers: Int32Array.from(cache.numbers) });
  const byId = new Map(players.map((player) => [player.id, player]));
  return () => {
    const started = performance.now();
    const { matches } = rateGame(buildClub(summaries, byId, NO_SETTINGS), 'molkky');
    if (matches.length === 0) throw new Error('Nothing was rated');
    return performance.now() - started;
  };
}
