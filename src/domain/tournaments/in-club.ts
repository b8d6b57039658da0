import type { Club } from '../club/club.ts';
import { exists, type MatchSummary } from '../club/summary.ts';
import type { RulesLookup } from '../core/game.ts';
import { matchFormatOf } from '../core/match-format.ts';
import type { FixtureMatch } from './fixture.ts';
import type { Tournament } from './tournament.ts';
import { foldTournament, type TournamentContext, type TournamentView } from './view.ts';

/** The club with its tournaments. The matches that these make void stand as `void` in it. */
export interface ClubWithTournaments extends Club {
  tournaments: ReadonlyMap<string, TournamentView>;
}

/** Null for a match that is in no tournament, or was abandoned. */
function asFixtureMatch(summary: MatchSummary): FixtureMatch | null {
  const { id, fixture, playedAt, sequence, sides, places, scores } = summary;
  if (!fixture || fixture.status === 'abandoned') return null;
  const { sets, loners, forfeiting, meeting, rated, isVoid: isMarked } = fixture;
  const played = { id, playedAt, sequence, sides, places, scores, sets, forfeiting, rated };
  return {
    ...played,
    endedAt: summary.endedAt,
    fixture: fixture.id,
    meeting,
    loners,
    isMarked,
    finished: fixture.status === 'finished',
  };
}

/** `merges` gives the id that stands for each player who has been merged. */
export function contextOf(
  { events: [created] }: Tournament,
  matches: readonly MatchSummary[],
  merges: ReadonlyMap<string, string>,
  rulesFor: RulesLookup,
): TournamentContext {
  const rules = created?.type === 'created' ? rulesFor(created.game) : undefined;
  const present = matches.filter(exists).flatMap((match) => asFixtureMatch(match) ?? []);
  return {
    matches: present.filter(({ isMarked }) => !isMarked),
    marked: present.filter(({ isMarked }) => isMarked),
    removed: matches.flatMap((match) => (!exists(match) && asFixtureMatch(match)) || []),
    personOf: (id) => merges.get(id) ?? id,
    formatOf: (options) => matchFormatOf(rules, options),
  };
}

export function contextIn(
  { memberOf }: Club,
  log: Tournament,
  rulesFor: RulesLookup,
  matches: readonly MatchSummary[] = [],
): TournamentContext {
  // Only the merges, so that a remembered view does not keep a whole earlier club alive.
  return contextOf(log, matches, mergesIn(memberOf), rulesFor);
}

function mergesIn(memberOf: Club['memberOf']): Map<string, string> {
  const merges = new Map<string, string>();
  for (const [id, member] of memberOf) if (member.id !== id) merges.set(id, member.id);
  return merges;
}

/** One result must not cost a club the folding of every tournament that it has ever held. */
const folded = new WeakMap<Tournament, { inputs: unknown[]; view: TournamentView }>();

export function withTournaments(
  club: Club,
  logs: ReadonlyMap<string, Tournament> | undefined,
  rulesFor: RulesLookup,
): ClubWithTournaments {
  const tournaments = new Map<string, TournamentView>();
  if (!logs?.size) return { ...club, tournaments };

  const matchesOf = new Map([...logs.keys()].map((id): [string, MatchSummary[]] => [id, []]));
  for (const match of club.matches) matchesOf.get(match.fixture?.tournament ?? '')?.push(match);
  const merges = [...mergesIn(club.memberOf)].join();
  for (const [id, log] of logs) {
    const matches = matchesOf.get(id) ?? [];
    // By `fixture`, which a summary keeps when it is made to stand as void.
    const inputs = [merges, matches.length, ...matches.map(({ fixture }) => fixture)];
    let known = folded.get(log);
    if (!known?.inputs.every((input, position) => input === inputs[position])) {
      known = { inputs, view: foldTournament(log, contextIn(club, log, rulesFor, matches)) };
      folded.set(log, known);
    }
    tournaments.set(id, known.view);
  }

  const voided = new Set(
    [...tournaments.values()].flatMap((view) =>
      view.voided.flatMap(({ id, finished }) => (finished ? id : [])),
    ),
  );
  const matches = club.matches.map(
    (match): MatchSummary => (voided.has(match.id) ? { ...match, standing: 'void' } : match),
  );
  return { ...club, matches, tournaments };
}
