import { range } from 'es-toolkit';
import type { Seconds } from '../../core/record.ts';
import { entrantsIn, type Fixture } from '../fixture.ts';
import { type Field, forEachSeed } from './choose.ts';
import { opensAt } from './times.ts';

/** Gives each fixture that has a result or a live game its `at`. */
export function noteTimes(fixtures: readonly Fixture[]): void {
  for (const fixture of fixtures) {
    const { match, result } = fixture;
    if (match && !match.finished) fixture.at = match.playedAt;
    else if (match && result) fixture.at = match.endedAt ?? match.playedAt;
  }
}

function isLater(fixture: Fixture, other: Fixture | undefined): boolean {
  const bySequence = (fixture.match?.sequence ?? 0) - (other?.match?.sequence ?? 0);
  return !other || ((fixture.at ?? 0) - (other.at ?? 0) || bySequence) > 0;
}

/**
 * With every court free and nothing waiting. Its `now` is the last thing that happened, and no
 * clock's, so that every phone has the same.
 */
export function emptyField(
  settings: Field['settings'],
  fixtures: readonly Fixture[],
  drawnAt: Seconds,
): Field {
  const lastEnds: Seconds[] = [];
  let last: Fixture | undefined;
  let playedAt = 0;
  for (const fixture of fixtures) {
    const { at, result } = fixture;
    if (at === undefined) continue;
    playedAt = Math.max(playedAt, at);
    if (result?.by !== 'play') continue;
    if (isLater(fixture, last)) last = fixture;
    forEachSeed(fixture, (seed) => {
      lastEnds[seed] = Math.max(lastEnds[seed] ?? 0, at);
    });
  }
  return {
    settings,
    now: Math.max(playedAt, drawnAt, opensAt(settings, playedAt)),
    free: new Set(range(1, (settings.courts ?? 0) + 1)),
    busy: [],
    lastEnds,
    justOff: last ? entrantsIn(last).map(({ seed }) => seed) : [],
    loads: [],
    waiting: 0,
  };
}
