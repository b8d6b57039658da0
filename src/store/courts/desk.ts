// What the desk asks the server about a tournament's courts.
import { useEffect, useState } from 'preact/hooks';
import type { CourtState, IssuedCard } from '../../domain/records/sync/courts.ts';
import { type ApiFailure, callApi } from '../../platform/api.ts';
import { clubDatabase, clubSlug } from '../../platform/space.ts';
import { startSync } from '../sync/syncing.ts';

const REFRESH_MS = 10_000;

const pathTo = (tournament: string, route: string): string =>
  `clubs/${clubSlug}/tournaments/${tournament}/${route}`;

/** None outside a club, or with no signal. A change of `version` asks again at once. */
export function useCourtStates(tournament: string, version = 0): readonly CourtState[] {
  const [courts, setCourts] = useState<readonly CourtState[]>([]);
  useEffect(() => {
    if (!clubDatabase) return undefined;
    let isWanted = true;
    const refresh = async (): Promise<void> => {
      if (document.hidden) return;
      const answer = await callApi(pathTo(tournament, 'courts'));
      if (isWanted)
        setCourts(answer.failure ? [] : (answer.body as { courts: CourtState[] }).courts);
    };
    const timer = setInterval(refresh, REFRESH_MS);
    void refresh();
    return () => {
      isWanted = false;
      clearInterval(timer);
    };
  }, [tournament, version]);
  return courts;
}

export async function issueCards(
  tournament: string,
  courts: readonly number[],
): Promise<{ cards: IssuedCard[]; failure?: undefined } | { failure: ApiFailure }> {
  // The tournament may only just have been made.
  await startSync()?.now();
  const answer = await callApi(pathTo(tournament, 'cards'), { courts });
  return answer.failure ? answer : (answer.body as { cards: IssuedCard[] });
}

export async function revokeCards(
  tournament: string,
  courts: readonly number[],
): Promise<ApiFailure | undefined> {
  return (await callApi(pathTo(tournament, 'cards/revoke'), { courts })).failure;
}
