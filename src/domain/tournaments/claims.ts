import type { PersonOf } from '../core/player.ts';
import { entrantsIn, type Fixture, type FixtureMatch } from './fixture.ts';
import { isPaired } from './settings.ts';
import type { TournamentState } from './state.ts';
import { fixtureIdIn } from './state.ts';

/** Gives the matches that name a fixture, in the order of the list that they came from. */
export type Claims = (fixture: Fixture) => readonly FixtureMatch[];

function indexBy(
  matches: readonly FixtureMatch[],
  keyOf: (match: FixtureMatch) => string,
): Map<string, FixtureMatch[]> {
  const index = new Map<string, FixtureMatch[]>();
  for (const match of matches) {
    const key = keyOf(match);
    index.get(key)?.push(match) ?? index.set(key, [match]);
  }
  return index;
}

/**
 * Another phone may know the same meeting by another id: at another table of the round or, where
 * two entrants meet only once, with the other named first.
 */
export function claimsOn(
  plan: TournamentState,
  matches: readonly FixtureMatch[],
  personOf: PersonOf,
): Claims {
  if (matches.length === 0) return () => [];
  // Nearly every fixture has one claim at most, so that this compares nothing.
  const inOrder = (found: FixtureMatch[]): FixtureMatch[] =>
    found.sort((a, b) => matches.indexOf(a) - matches.indexOf(b));

  const byId = indexBy(matches, ({ fixture }) => fixtureIdIn(plan, fixture));
  const named = ({ id, stage, sides }: Fixture): FixtureMatch[] => {
    const own = byId.get(id) ?? [];
    if (stage.kind !== 'table' || plan.hasHadTwoLegs) return own;
    const turned = byId.get(`${sides[1].entrants?.[0]?.id}-${sides[0].entrants?.[0]?.id}`);
    return turned ? inOrder([...own, ...turned]) : own;
  };
  if (!isPaired(plan.settings.format)) return named;

  const byPlayer = indexBy(matches, ({ sides }) => personOf(sides[0]?.[0] ?? ''));
  return (fixture) => {
    if (fixture.stage.kind !== 'table') return named(fixture);
    const round = `${fixture.drawnRound}-`;
    const found: FixtureMatch[] = [];
    for (const { lineups } of entrantsIn(fixture)) {
      for (const lineup of lineups) {
        for (const player of lineup) {
          for (const match of byPlayer.get(personOf(player)) ?? []) {
            if (match.fixture.startsWith(round) && !found.includes(match)) found.push(match);
          }
        }
      }
    }
    return inOrder(found);
  };
}
