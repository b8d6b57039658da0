import { dequal } from 'dequal';
import { type Match, setupOf } from '../../domain/core/match.ts';
import type { Proposal } from '../../domain/records/sync/propose.ts';
import { readClubPart } from './club-part.ts';
import type { Ledger } from './ledger.ts';

const fixtureOf = ({ change, after }: Proposal): ReturnType<typeof setupOf>['fixture'] =>
  change.kind === 'match' ? setupOf(after as Match).fixture : undefined;

/**
 * The voiding of a drawn game that comes with a new game for its fixture, which needs a winner. That
 * changes no result, so anybody who may start the new game may do it.
 */
export async function findReplayedDraw(
  ledger: Ledger,
  proposals: readonly Proposal[],
): Promise<Proposal | undefined> {
  const voiding = proposals.find(
    ({ change }) =>
      change.type === 'append' && change.events.every(({ type }) => type === 'voided'),
  );
  const fixture = voiding && fixtureOf(voiding);
  const isReplay = (one: Proposal): boolean => !one.before && dequal(fixtureOf(one), fixture);
  if (!fixture || !proposals.some(isReplay)) return undefined;
  const view = (await readClubPart(ledger, [fixture.tournament])).tournaments.get(
    fixture.tournament,
  );
  const drawn = view?.fixtures.find(({ match }) => match?.id === voiding.change.id);
  return drawn?.match?.finished && !drawn.result ? voiding : undefined;
}
