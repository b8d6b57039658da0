import { range } from 'es-toolkit';
import { compareText } from '../../core/content.ts';
import type { MatchFormat } from '../../core/match-format.ts';
import {
  type AllSides,
  type Fixture,
  type FixtureSlot,
  newFixture,
  type PlayOffStage,
} from '../fixture.ts';
import { HEAT_SIZES } from '../heats/settings.ts';
import { circleRound } from '../round-robin.ts';
import type { TournamentSettings } from '../settings.ts';
import { type Standing, standingsOf } from '../standings.ts';
import { totalsByEntrant } from '../totals.ts';
import type { Entrant } from '../tournament.ts';

/** After every late entry's, so that a play-off takes no court that has been printed. */
const LAST_IN_ROUND = 1000;

export function isOneHeat({ format }: Pick<TournamentSettings, 'format'>, tied: number): boolean {
  return format === 'heats' && tied <= HEAT_SIZES.max;
}

/**
 * The matches of a play-off, from the round after `after`. An id holds only the sides, so that a
 * match still counts when a correction takes somebody else out of the tie.
 */
export function playOffFixtures(
  settings: TournamentSettings,
  tied: readonly Entrant[],
  { stage, attempt, after }: { stage: PlayOffStage; attempt: number; after: number },
): Fixture[] {
  const meeting = (entrants: readonly Entrant[], round: number): Fixture => {
    const ids = entrants.map(({ id }) => id).sort(compareText);
    const sides = entrants.map((entrant): FixtureSlot => ({ entrants: [entrant] }));
    const id = [`t${attempt}`, ...ids.slice(0, 2)].join('-');
    return newFixture(id, stage, sides as AllSides<FixtureSlot>, after + round, LAST_IN_ROUND);
  };
  if (isOneHeat(settings, tied.length)) return [meeting(tied, 1)];
  return range(tied.length + (tied.length % 2) - 1).flatMap((round) =>
    circleRound(tied.length, round).map((pair) =>
      meeting(
        pair.flatMap((position) => tied[position] ?? []),
        round + 1,
      ),
    ),
  );
}

/** Our own rule: wins, the matches among those still level, sets won, points scored. */
export function playOffTable(
  tied: readonly Entrant[],
  fixtures: readonly Fixture[],
  format: MatchFormat,
): Standing[] {
  const tallies = totalsByEntrant(tied, fixtures, () => format);
  return standingsOf(tallies, ['matchPoints', 'miniTable', 'sets', 'points']);
}
