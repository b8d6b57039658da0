import type { JSX } from 'preact';
import { EmptyState } from '../../components/Page.tsx';
import { Select } from '../../components/Select.tsx';
import type { SeasonName } from '../../domain/club/public.ts';
import { rankingsText } from '../../i18n/club.ts';
import { seasonText as t } from '../../i18n/seasons.ts';
import { chooseSeason, useChosenSeason } from './chosen-season.ts';

/** Narrows the page to one of these seasons. Nothing, where there are none. */
export function SeasonFilter({ seasons }: { seasons: readonly SeasonName[] }): JSX.Element | null {
  const chosen = useChosenSeason();
  if (seasons.length === 0) return null;
  return (
    <div class="sm:max-w-xs">
      <Select
        label={t.season}
        options={[
          ['', rankingsText.periods.all],
          ...seasons.map(({ id, name }) => [id, name] as const),
        ]}
        value={seasons.some(({ id }) => id === chosen) ? chosen : ''}
        onPick={chooseSeason}
      />
    </div>
  );
}

export function NoGamesInSeason({ name }: { name: string }): JSX.Element {
  return <EmptyState icon="clock" title={t.noGames(name)} help={t.noGamesHelp} />;
}
