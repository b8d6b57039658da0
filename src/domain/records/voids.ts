import { buildClub } from '../club/club.ts';
import { type MatchSummary, summarise, updateSummaries } from '../club/summary.ts';
import { foldWith } from '../core/fold.ts';
import type { RulesLookup } from '../core/game.ts';
import { type Match, setupOf } from '../core/match.ts';
import type { Seconds } from '../core/record.ts';
import { newlyVoid, withMarked } from '../tournaments/consequences.ts';
import type { Fixture, FixtureMatch } from '../tournaments/fixture.ts';
import { type ClubWithTournaments, withTournaments } from '../tournaments/in-club.ts';
import type { TournamentView } from '../tournaments/view.ts';
import { type Append, appendToMatch } from './changes.ts';
import { byId, type Records } from './kinds.ts';

/** A match that counts now and would not afterwards, with its fixture as it is now. */
export interface Voided {
  view: TournamentView;
  fixture: Fixture;
}

export interface VoidPlan {
  voided: Voided[];
  /** To be committed with the changes, after them. */
  changes: Append[];
}

function clubAfter(
  club: ClubWithTournaments,
  changed: Records,
  rulesFor: RulesLookup,
): ClubWithTournaments {
  const inTournaments = new Set(club.matches.flatMap(({ id, fixture }) => (fixture ? id : [])));
  const summaries = changed.match
    .filter((match) => inTournaments.has(match.id) || setupOf(match).fixture)
    .map((match): MatchSummary => summarise(foldWith(rulesFor, match)));
  const players = byId([...club.members.flatMap(({ records }) => records), ...changed.player]);
  const logs = [...club.tournaments.values()].map(({ log }) => log);
  const touched = changed.tournament.filter(({ id }) => club.tournaments.has(id));
  return withTournaments(
    buildClub(updateSummaries(club.matches, byId(summaries)), players, club.settingsLog),
    byId([...logs, ...touched]),
    rulesFor,
  );
}

function allMatches({ context: { matches, marked, removed } }: TournamentView): FixtureMatch[] {
  return [...matches, ...marked, ...removed];
}

/** The matches that a tournament's Rated switch would change. */
export function ratedOtherwise(view: TournamentView, rated: boolean): FixtureMatch[] {
  return allMatches(view).filter((match) => (match.rated ?? rated) !== rated);
}

/** The Rated switch holds for every match, also as it comes from a phone that had not seen it. */
function toRerate(
  before: TournamentView,
  after: TournamentView,
  changed: ReadonlyMap<string, Match>,
): FixtureMatch[] {
  const { rated } = after.settings;
  const isSwitched = rated !== before.settings.rated;
  const known = new Map(allMatches(before).map((match) => [match.id, match.rated]));
  const hasMissedSwitch = (id: string): boolean =>
    known.has(id) ? known.get(id) === rated : !rated;
  const bringsOwnSwitch = (id: string): boolean =>
    changed.get(id)?.events.some((event) => event.type === 'amended' && 'rated' in event.setup) ??
    false;
  return ratedOtherwise(after, rated).filter(
    ({ id }) => (isSwitched || hasMissedSwitch(id)) && !bringsOwnSwitch(id),
  );
}

/** Void matches that give way to a version from a phone that had not seen the mark. */
function toMarkAgain(
  before: TournamentView,
  after: TournamentView,
  changed: ReadonlyMap<string, Match>,
): FixtureMatch[] {
  const marked = new Set(before.context.marked.map(({ id }) => id));
  return after.context.matches.filter(
    ({ id }) =>
      marked.has(id) && !changed.get(id)?.events.some(({ type }) => type === 'reinstated'),
  );
}

/**
 * What some changes do to the club's tournaments: the matches that they void, and the further
 * changes that keep those void and apply a Rated switch. `changed` is the touched records as they
 * would be. A match that arrives without a fixture is not marked, since the results that lead to
 * it may only not have arrived yet.
 */
export function planVoids(
  club: ClubWithTournaments,
  changed: Records,
  rulesFor: RulesLookup,
  now: Seconds,
): VoidPlan {
  const plan: VoidPlan = { voided: [], changes: [] };
  if (club.tournaments.size === 0) return plan;
  const logs = byId(changed.match);
  for (const [id, planned] of clubAfter(club, changed, rulesFor).tournaments) {
    const view = club.tournaments.get(id);
    if (!view || view === planned) continue;
    const unmarked = toMarkAgain(view, planned, logs);
    const after = withMarked(planned, unmarked);
    for (const { id } of unmarked) plan.changes.push(appendToMatch(id, [{ type: 'voided' }], now));
    const marked = new Set(after.context.marked.map((match) => match.id));
    for (const fixture of newlyVoid(view, after)) {
      plan.voided.push({ view, fixture });
      const match = fixture.match?.id ?? '';
      if (marked.has(match) || after.pending.has(match)) continue;
      plan.changes.push(appendToMatch(match, [{ type: 'voided' }], now));
    }
    const setup = { rated: after.settings.rated };
    for (const match of toRerate(view, after, logs)) {
      plan.changes.push(appendToMatch(match.id, [{ type: 'amended', setup }], now));
    }
  }
  return plan;
}
