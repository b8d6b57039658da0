import { useLayoutEffect } from 'preact/hooks';
import { mergeRecord } from '../../domain/records/changes.ts';
import { unloggedCalls } from '../../domain/tournaments/desk/logged-calls.ts';
import { withChanges } from '../../domain/tournaments/tournament.ts';
import type { TournamentView } from '../../domain/tournaments/view.ts';
import { now } from '../clock-and-ids.ts';
import { clubStore, isReadingClub, readClub } from '../club/club.ts';
import { commit } from '../saving/commit.ts';
import { useIsOrganiser } from '../sync/role.ts';
import { syncStore } from '../sync/status.ts';
import { useStore } from '../use-store.ts';
import { currentTournament } from './tournaments.ts';

async function logCalls(id: string): Promise<void> {
  if (isReadingClub()) await readClub();
  const view = currentTournament(id);
  const calls = view && !clubStore.getState().incomplete ? unloggedCalls(view) : [];
  if (view && calls.length > 0)
    await commit([mergeRecord('tournament', withChanges(view.log, calls, now()))]);
}

/**
 * Logs each call as it is shown, so that no later result moves it. In a club the server does that,
 * and an organiser's phone only while it cannot reach the server.
 */
export function useLoggedCalls(view: TournamentView | undefined): void {
  const isAlone = useStore(syncStore, ({ club, problem }) => !club || problem !== undefined);
  const mayLog = useIsOrganiser() && isAlone;
  useLayoutEffect(() => {
    if (view && mayLog && unloggedCalls(view).length > 0) void logCalls(view.id);
  }, [view, mayLog]);
}
