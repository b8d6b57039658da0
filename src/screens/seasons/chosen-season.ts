// The season that the rankings and the profiles are narrowed to. It lasts as long as the page.
import { useMemo } from 'preact/hooks';
import { createStore } from 'zustand/vanilla';
import { type Season, seasonPeriod } from '../../domain/club/season.ts';
import { ladderWithin } from '../../domain/seasons/ladder-within.ts';
import { seasonsOf } from '../../domain/seasons/seasons.ts';
import { useStore } from '../../store/use-store.ts';
import type { ClubScope } from '../club/scope.ts';

const chosenStore = createStore(() => ({ id: '' }));

/** An empty id is all time. */
export function chooseSeason(id: string): void {
  chosenStore.setState({ id });
}

/** It may be another game's, or deleted by now, and then narrows nothing. */
export function useChosenSeason(): string {
  return useStore(chosenStore, ({ id }) => id);
}

export interface SeasonScope {
  /** With the ladder of the chosen season, if there is one. */
  scope: ClubScope;
  season: Season | undefined;
  /** Those of the scope's game. */
  seasons: Season[];
}

export function useSeasonScope(whole: ClubScope): SeasonScope {
  const id = useChosenSeason();
  const seasons = seasonsOf(whole.club, whole.game);
  const season = seasons.find((one) => one.id === id);
  const ladder = useMemo(
    () => (season ? ladderWithin(whole.ladder, seasonPeriod(season)) : whole.ladder),
    [whole.ladder, season],
  );
  return { scope: { ...whole, ladder }, season, seasons };
}
