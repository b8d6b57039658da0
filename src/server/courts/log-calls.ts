import type { MatchSummary } from '../../domain/club/summary.ts';
import { mergeRecord } from '../../domain/records/changes.ts';
import { viewAfterChanges } from '../../domain/tournaments/consequences.ts';
import { isCalling } from '../../domain/tournaments/desk/calling.ts';
import { repeatedCalls, unloggedCalls } from '../../domain/tournaments/desk/logged-calls.ts';
import { tournamentState } from '../../domain/tournaments/state.ts';
import { withChanges } from '../../domain/tournaments/tournament.ts';
import { readClubPart } from '../sync/club-part.ts';
import type { Ledger, Replaced } from '../sync/ledger.ts';
import { recordIn } from '../sync/rows.ts';

/** What the courts depend on, which a throw does not change. */
function standingIn(summary: string | null | undefined): string {
  const { standing, fixture, places } = JSON.parse(summary ?? '{}') as Partial<MatchSummary>;
  return [standing, fixture?.id, fixture?.isVoid, standing !== 'playing' && places].join();
}

function tournamentsChangedBy({ before, after }: Replaced): string[] {
  if (after.kind === 'tournament') return [after.id];
  if (!after.tournament || standingIn(before?.summary) === standingIn(after.summary)) return [];
  return [after.tournament];
}

/** Logs the calls that follow from a transaction, inside it, so that nobody sees one that may move. */
export async function logCalls(ledger: Ledger, author: string): Promise<void> {
  const replaced = [...ledger.replaced.values()];
  const changed = [...new Set(replaced.flatMap(tournamentsChangedBy))];
  await ledger.load(changed.map((id) => ({ kind: 'tournament', id })));
  const calling = changed.filter((id) => {
    const log = ledger.record('tournament', id);
    return log && isCalling(tournamentState(log).settings);
  });
  if (calling.length === 0) return;

  const begun = new Set(replaced.flatMap(({ before, after }) => (before ? [] : after.id)));
  for (const view of (await readClubPart(ledger, calling)).tournaments.values()) {
    const earlier = replaced.find(
      ({ after }) => after.kind === 'tournament' && after.id === view.id,
    );
    const known = earlier?.before && recordIn({ kind: 'tournament', body: earlier.before.body });
    const repeated = known ? repeatedCalls(view, known, begun) : [];
    const fresh = unloggedCalls(repeated.length > 0 ? viewAfterChanges(view, repeated) : view);
    if (repeated.length + fresh.length === 0) continue;
    const log = withChanges(view.log, [...repeated, ...fresh], ledger.now);
    await ledger.write([mergeRecord('tournament', log)], author);
  }
}
