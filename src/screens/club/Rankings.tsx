import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { createStore } from 'zustand/vanilla';
import { Button } from '../../components/Button.tsx';
import type { Sort } from '../../components/DataTable.tsx';
import { Icon } from '../../components/Icon.tsx';
import { MissingNotice } from '../../components/MissingNotice.tsx';
import { Select } from '../../components/Select.tsx';
import { FormError, TextField } from '../../components/TextField.tsx';
import { ALL_TIME } from '../../domain/club/period.ts';
import { rankings } from '../../domain/club/rankings.ts';
import { searchMembers } from '../../domain/club/search.ts';
import { seasonPeriod } from '../../domain/club/season.ts';
import { titleOf } from '../../games/registry.ts';
import { clubText, rankingsText as t } from '../../i18n/club.ts';
import { now } from '../../store/clock-and-ids.ts';
import { useStore } from '../../store/use-store.ts';
import { chooseSeason, useSeasonScope } from '../seasons/chosen-season.ts';
import { NoGamesInSeason } from '../seasons/SeasonFilter.tsx';
import { NoGames } from './Empty.tsx';
import { GamePicker } from './GamePicker.tsx';
import { type PeriodChoice, type PeriodName, periodOf } from './periods.ts';
import { orderBy, RankingTable } from './RankingTable.tsx';
import { seasonColumns } from './ranking-columns.tsx';
import type { ScopeProps } from './scope.ts';

const MINIMUMS = [1, 2, 3, 5, 10, 20, 50];

interface Filters extends PeriodChoice {
  query: string;
  minGames: number;
  /** Null until the user has chosen one. */
  sort: Sort | null;
  isOpen: boolean;
}

/** Outside the component, so that a look at a profile comes back to the same table. */
const filterStore = createStore<Filters>(() => ({
  query: '',
  period: 'all',
  from: '',
  to: '',
  minGames: 1,
  sort: null,
  isOpen: false,
}));

const change = (changes: Partial<Filters>): void => filterStore.setState(changes);

/** Before a season's id, in the list of periods. */
const SEASON = 'season:';

function pickPeriod(picked: string): void {
  const isSeason = picked.startsWith(SEASON);
  chooseSeason(isSeason ? picked.slice(SEASON.length) : '');
  change({ period: isSeason ? 'all' : (picked as PeriodName) });
}

export function Rankings({ scope: whole }: ScopeProps): JSX.Element {
  const { scope, season, seasons } = useSeasonScope(whole);
  const { club, game, part, ladder } = scope;
  const filters = useStore(filterStore, (state) => state);
  const { query, minGames, isOpen } = filters;
  const figures = seasonColumns(part);
  // A family may never play a rated game.
  const hasRatings = ladder.matches.some(({ standing }) => standing === 'rated');
  const sort = filters.sort ?? orderBy(clubText.columns[hasRatings ? 'rank' : 'wins']);
  // A season's ladder holds nothing but the season.
  const period = season ? ALL_TIME : periodOf(filters, now());
  // Sorting on one of the game's own columns makes the ranks follow it.
  const figure = figures.find(({ label }) => label === sort.column);
  const ranked = useMemo(
    () => rankings(club, ladder, { period, minGames, by: figure?.value }),
    [ladder, period.from, period.to, minGames, figure?.label],
  );
  const isWanted = searchMembers(query);
  const rows = ranked.filter(({ member }) => isWanted(member));

  if (whole.ladder.matches.length === 0) {
    return (
      <>
        <GamePicker scope={scope} />
        {ladder.withheld ? <MissingNotice missing={ladder.withheld} /> : <NoGames game={game} />}
      </>
    );
  }
  return (
    <>
      <Button
        class="self-start rounded-full! text-sm"
        aria-expanded={isOpen}
        onClick={() => change({ isOpen: !isOpen })}
      >
        <Icon name="filter" />
        <span class="sr-only">{t.filters} </span>
        {[
          titleOf(game),
          season?.name ?? t.periods[filters.period],
          minGames > 1 && t.atLeast(minGames),
          query,
        ]
          .filter(Boolean)
          .join(' · ')}
      </Button>
      {isOpen && (
        <div class="club-filters">
          <GamePicker scope={scope} />
          <TextField
            compact
            kind="search"
            label={clubText.search}
            value={query}
            onInput={(query) => change({ query })}
          />
          <Select
            label={t.period}
            options={[
              ...Object.entries(t.periods),
              ...seasons.map(({ id, name }) => [SEASON + id, name] as const),
            ]}
            value={season ? SEASON + season.id : filters.period}
            onPick={pickPeriod}
          />
          <Select
            label={t.minGames}
            options={MINIMUMS.map((count) => [count, t.atLeast(count)])}
            value={minGames}
            onPick={(minGames) => change({ minGames })}
          />
          <Select
            label={t.order}
            options={[
              [clubText.columns.rank, t.by(clubText.columns.elo)],
              ...figures.map(({ label }) => [label, t.by(label)] as const),
            ]}
            value={figure?.label ?? clubText.columns.rank}
            onPick={(column) => change({ sort: orderBy(column) })}
          />
        </div>
      )}
      {isOpen && !season && filters.period === 'custom' && (
        <div class="club-when max-w-md">
          <TextField
            kind="date"
            label={t.from}
            value={filters.from}
            onInput={(from) => change({ from })}
          />
          <TextField kind="date" label={t.to} value={filters.to} onInput={(to) => change({ to })} />
        </div>
      )}
      {period.from >= period.to && <FormError text={t.backwards} />}
      {season && ladder.matches.length === 0 ? (
        <NoGamesInSeason name={season.name} />
      ) : (
        <RankingTable
          scope={scope}
          rows={rows}
          season={figure}
          isSearch={Boolean(query)}
          selection={JSON.stringify([game, period, season?.id, minGames, query])}
          sort={sort}
          onSort={(sort) => change({ sort })}
          note={(season ? seasonPeriod(season) : period).to <= now() && t.inPeriod}
        />
      )}
    </>
  );
}
