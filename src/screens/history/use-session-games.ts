import type { MissingRecord } from '../../domain/club/missing-records.ts';
import { isCounted } from '../../domain/core/tally.ts';
import { useMissingRecords } from '../../store/club/missing-records.ts';
import { useApp } from '../../store/use-store.ts';
import { type MatchDisplay, useStored } from '../match/match-display.ts';
import { useExclusions } from '../match/use-exclusions.ts';

interface SessionGames extends ReturnType<typeof useStored> {
  /** The lost tournaments that may have made some of them void. Then no tally can be trusted. */
  missing: MissingRecord[];
}

/** A session's games, with those that a tournament does not count marked as such. */
export function useSessionGames(ids: readonly string[]): SessionGames {
  const { shown, absences } = useStored(ids);
  const missing = useMissingRecords().filter(({ kind, id }) =>
    shown?.some(
      ({ view }) =>
        kind === 'tournament' && view.setup.fixture?.tournament === id && isCounted(view),
    ),
  );
  return { shown: useExclusions(shown), absences, missing };
}

/** More than a day's play, and too many to read for the lobby or a winner card. */
const MOST_TODAY = 100;

/** The games of the current session that can be tallied and shared. */
export function useToday(): MatchDisplay[] {
  const ids = useApp(({ index }) => index.session?.matches) ?? [];
  const { shown, missing } = useSessionGames(ids.length > MOST_TODAY ? [] : ids);
  if (!shown || missing.length > 0) return [];
  return shown.filter(
    ({ view, exclusion }) => view.status !== 'playing' && !view.deleted && !exclusion,
  );
}
