import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { createStore } from 'zustand/vanilla';
import { Button } from '../../components/Button.tsx';
import type { Sort } from '../../components/DataTable.tsx';
import { Icon } from '../../components/Icon.tsx';
import { MissingNotice } from '../../components/MissingNotice.tsx';
import { Select } from '../../components/Select.tsx';
import { FormError, TextField } from '../../components/TextField.tsx';
import { rankings } from '../../domain/club/rankings.ts';
import { searchMembers } from '../../domain/club/search.ts';
import { titleOf } from '../../games/registry.ts';
import { clubText, rankingsText as t } from '../../i18n/club.ts';
import { now } from '../../store/clock-and-ids.ts';
import { useStore } from '../../store/use-store.ts';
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

export function Rankings({ scope }: ScopeProps): JSX.Element {
  const { club, game, part, ladder } = scope;
  const filters = useStore(filterStore, (state) => state);
  const { query, minGames, isOpen } = filters;
  const seasons = seasonColumns(part);
  // A family may never play a rated game.
  const hasRatings = ladder.matches.some(({ standing }) => standing === 'rated');
  const sort = filters.sort ?? orderBy(clubText.columns[hasRatings ? 'rank' : 'wins']);
  const period = periodOf(filters, now());
  // Sorting on one of the game's own columns makes a season table, whose ranks follow it.
  const season = seasons.find(({ label }) => label === sort.column);
  const ranked = useMemo(
    () => rankings(club, ladder, { period, minGames, by: season?.value }),
    [ladder, period.from, period.to, minGames, season?.label],
  );
  const isWanted = searchMembers(query);
  const rows = ranked.filter(({ member }) => isWanted(member));

  if (ladder.matches.length === 0) {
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
        {[titleOf(game), t.periods[filters.period], minGames > 1 && t.atLeast(minGames), query]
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
            options={Object.entries(t.periods) as [PeriodName, string][]}
            value={filters.period}
            onPick={(period) => change({ period })}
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
              ...seasons.map(({ label }) => [label, t.by(label)] as const),
            ]}
            value={season?.label ?? clubText.columns.rank}
            onPick={(column) => change({ sort: orderBy(column) })}
          />
        </div>
      )}
      {isOpen && filters.period === 'custom' && (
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
      <RankingTable
        scope={scope}
        rows={rows}
        season={season}
        isSearch={Boolean(query)}
        selection={JSON.stringify([game, period, minGames, query])}
        sort={sort}
        onSort={(sort) => change({ sort })}
        note={period.to <= now() && t.inPeriod}
      />
    </>
  );
}
