import type { MissingRecord } from '../../domain/club/gaps.ts';
import { isCounted } from '../../domain/core/tally.ts';
import { useMissingRecords } from '../../store/club/gaps.ts';
import { useStored } from '../match/shown.ts';
import { useRulings } from '../match/use-rulings.ts';

interface SessionGames extends ReturnType<typeof useStored> {
  /** The lost tournaments that may have made some of them void. Then no tally can be trusted. */
  gaps: MissingRecord[];
}

/** A session's games, with those that a tournament does not count marked as such. */
export function useSessionGames(ids: readonly string[]): SessionGames {
  const { shown, absences } = useStored(ids);
  const gaps = useMissingRecords().filter(({ kind, id }) =>
    shown?.some(
      ({ view }) =>
        kind === 'tournament' && view.setup.fixture?.tournament === id && isCounted(view),
    ),
  );
  return { shown: useRulings(shown), absences, gaps };
}
