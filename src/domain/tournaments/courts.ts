import { type Fixture, isBye, isLive } from './fixture.ts';
import type { ShownTournament } from './shown.ts';

export interface CourtQueue {
  court: number;
  /** Those without a result: a live one, then those that are due, then the rest in playing order. */
  fixtures: Fixture[];
}

const urgencyOf = (fixture: Fixture): number => Number(isLive(fixture)) + Number(fixture.due);

/** Every court that has a match left, by its number. */
export function courtQueues({ rounds }: Pick<ShownTournament, 'rounds'>): CourtQueue[] {
  const queues = new Map<number, Fixture[]>();
  for (const fixture of rounds.flatMap(({ fixtures }) => fixtures)) {
    if (fixture.result || isBye(fixture) || fixture.court === 0) continue;
    queues.get(fixture.court)?.push(fixture) ?? queues.set(fixture.court, [fixture]);
  }
  return [...queues]
    .sort(([a], [b]) => a - b)
    .map(([court, fixtures]) => ({
      court,
      fixtures: fixtures.sort((a, b) => urgencyOf(b) - urgencyOf(a)),
    }));
}
