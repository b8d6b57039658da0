import type { Fixture } from './fixture.ts';
import type { TournamentView } from './view.ts';

/**
 * The fixtures that have been played, in the order in which their results reached this device.
 * `seen` is the ids of the matches that were here before, in that order.
 */
export function inOrderReceived({ fixtures }: TournamentView, seen: readonly string[]): Fixture[] {
  const ranks = new Map(seen.map((id, rank) => [id, rank]));
  const rank = ({ match }: Fixture): number => ranks.get(match?.id ?? '') ?? seen.length;
  return fixtures
    .filter(({ result, match }) => result && match)
    .sort((a, b) => rank(a) - rank(b) || (a.match?.sequence ?? 0) - (b.match?.sequence ?? 0));
}
