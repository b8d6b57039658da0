// What a court's phone makes of its brief and its own games. With no signal, these are ahead of it.
import { dequal } from 'dequal';
import { isFinished, type MatchSummary } from '../../domain/club/summary.ts';
import { append, type ForcedEnd, startMatch } from '../../domain/core/match.ts';
import { appendToMatch } from '../../domain/records/changes.ts';
import { making } from '../../domain/records/fixture-changes.ts';
import type { CourtBrief, CourtMatch } from '../../domain/records/sync/courts.ts';
import { commit } from '../saving/commit.ts';
import { openMatches } from '../saving/reading.ts';
import { newMatchInputs } from '../tournaments/fixtures.ts';

function isFor({ setup }: CourtMatch, { fixture, sides }: MatchSummary): boolean {
  return dequal(
    [fixture?.id, fixture?.meeting, sides, fixture?.isVoid],
    [setup.fixture?.id, setup.fixture?.meeting, setup.sides, false],
  );
}

/** The court's matches that are still to be decided, each with its game as this phone knows it. */
export function matchesLeft(
  { matches, voided }: CourtBrief,
  games: readonly MatchSummary[],
): CourtMatch[] {
  return matches.flatMap((match) => {
    const own = games.filter((game) => isFor(match, game) && !voided.includes(game.id));
    const finished = own.filter(isFinished);
    const drawn =
      match.stage.kind === 'table'
        ? undefined
        : finished.find(({ places }) => places[0] === places[1]);
    if (finished.some((game) => game !== drawn)) return [];
    const playing = own.filter(({ standing }) => standing === 'playing');
    const hasStopped = own.some((game) => game.id === match.live && !playing.includes(game));
    const live = (hasStopped ? undefined : match.live) ?? playing[0]?.id;
    return { ...match, live, drawn: drawn?.id };
  });
}

/** A game to score or, given its ending, a typed result. Gives its id if it was saved. */
export async function startOnCourt(
  { setup, drawn }: CourtMatch,
  ending?: ForcedEnd,
): Promise<string | undefined> {
  if (drawn) await openMatches([drawn]);
  const made = newMatchInputs();
  const { id, sequence, now } = made;
  const match = startMatch(id, { ...setup, playedAt: now, sequence }, now);
  const planned = making(ending ? append(match, [ending], now) : match, made);
  if (!planned.ok) return undefined;
  const voiding = drawn ? [appendToMatch(drawn, [{ type: 'voided' }], now)] : [];
  return (await commit([...planned.value, ...voiding])).ok ? id : undefined;
}
