// The knockout that follows groups: one bracket, or an upper and a lower one.
import { type BracketNode, type NodeSource, singleElimination } from './bracket.ts';
import type { BracketSeat, Fixture, Tier } from './fixture.ts';
import {
  hasGroupEnded,
  hasRecordByes,
  LOWER_PREFIX,
  qualifiers,
  seatsFromGroups,
} from './groups.ts';
import { joinKnockouts, type Knockout, playKnockout } from './knockout.ts';
import { seatsByRecord } from './record-seats.ts';
import type { FillResult } from './results.ts';
import type { TournamentSettings } from './settings.ts';
import { playsThirdPlace, withSideBrackets } from './side-brackets.ts';
import type { Standing } from './standings.ts';

type Advancing = Pick<TournamentSettings, 'advance' | 'lower'>;

/** A group's rows that go to each bracket, as things stand. */
export function rowsByTier(
  standings: readonly Standing[],
  { advance, lower = 0 }: Advancing,
): Record<Tier, Standing[]> {
  const ranked = standings.map(({ entrant }) => entrant);
  const through = new Set(qualifiers(ranked, advance + (lower ?? Infinity)));
  const rows = standings.filter(({ entrant }) => through.has(entrant));
  return { upper: rows.slice(0, advance), lower: rows.slice(advance) };
}

/** The upper bracket keeps the ids of an only one, so that adding a lower one voids nothing. */
function inTier(nodes: readonly BracketNode[], tier: Tier): BracketNode[] {
  const prefix = tier === 'lower' ? LOWER_PREFIX : '';
  const named = <Step extends { fixture: string }>(step: Step): Step => ({
    ...step,
    fixture: prefix + step.fixture,
  });
  const renamed = (source: NodeSource): NodeSource => {
    if (source?.from === 'firstLoss') return { ...source, path: source.path.map(named) };
    return source && 'fixture' in source ? named(source) : source;
  };
  return nodes.map((node) => ({
    ...node,
    id: prefix + node.id,
    stage: { ...node.stage, tier },
    sources: [renamed(node.sources[0]), renamed(node.sources[1])],
  }));
}

export function knockoutAfterGroups(
  leagues: readonly { fixtures: Fixture[]; standings: Standing[] }[],
  settings: TournamentSettings,
  fillResult: FillResult,
): Knockout {
  const rows = leagues.map(({ standings }) => rowsByTier(standings, settings));
  const byRecord = (tier: Tier): BracketSeat[] =>
    seatsByRecord(
      rows.map((group) => group[tier]),
      settings.criteria,
      leagues.every(hasGroupEnded),
    );
  const byPlace = (): BracketSeat[] =>
    seatsFromGroups(
      leagues.map((league) => ({
        ...league,
        ranked: league.standings.map(({ entrant }) => entrant),
      })),
      settings.advance,
    );
  const lastRound = leagues
    .flatMap(({ fixtures }) => fixtures)
    .reduce((last, { round }) => Math.max(last, round), 0);
  const play = (nodes: readonly BracketNode[], seats: readonly BracketSeat[]): Knockout =>
    playKnockout(nodes, seats, fillResult, lastRound);

  const upper = hasRecordByes(settings, leagues.length) ? byRecord('upper') : byPlace();
  const main = singleElimination(upper.length, playsThirdPlace(settings));
  const upperNodes = withSideBrackets(main, upper, settings);
  const lower = byRecord('lower');
  if (lower.length < 2) return play(upperNodes, upper);

  const above = rows.flatMap((group) => group.upper).length;
  const lowerNodes = withSideBrackets(
    singleElimination(lower.length, false),
    lower,
    settings,
    above,
  );
  return joinKnockouts(
    play(inTier(upperNodes, 'upper'), upper),
    play(inTier(lowerNodes, 'lower'), lower),
  );
}
