import { useLayoutEffect } from 'preact/hooks';
import type { MatchView } from '../../domain/core/fold.ts';
import { openMatches } from '../saving/reading.ts';
import type { Absence } from '../state.ts';
import { useApp } from '../use-store.ts';

export interface OpenedMatches {
  views: MatchView[];
  /** Why the others cannot be shown. */
  absences: Absence[];
  loading: boolean;
}

export function useMatches(ids: readonly string[]): OpenedMatches {
  const ready = useApp((state) => state.ready);
  const matches = useApp((state) => state.matches);
  const absent = useApp((state) => state.absent);
  useLayoutEffect(() => {
    if (ready) void openMatches(ids);
  }, [ready, ids.join()]);

  const views = ids.flatMap((id) => matches.get(id) ?? []);
  const absences = ids.flatMap((id) => (matches.has(id) ? [] : (absent.get(id) ?? [])));
  return { views, absences, loading: !ready || views.length + absences.length < ids.length };
}
