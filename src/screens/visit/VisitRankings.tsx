import type { JSX } from 'preact';
import { createStore } from 'zustand/vanilla';
import { LinkButton } from '../../components/Button.tsx';
import type { Sort } from '../../components/DataTable.tsx';
import { Icon } from '../../components/Icon.tsx';
import { Invitation } from '../../components/lawn/Invitation.tsx';
import { Page } from '../../components/Page.tsx';
import { TextField } from '../../components/TextField.tsx';
import type { PublicRankings } from '../../domain/club/public.ts';
import { searchFor } from '../../domain/club/search.ts';
import { labelOf } from '../../domain/core/names.ts';
import { titleOf } from '../../games/registry.ts';
import { clubText } from '../../i18n/club.ts';
import { visitText as t } from '../../i18n/visit.ts';
import { useStore } from '../../store/use-store.ts';
import { GamePicker } from '../club/GamePicker.tsx';
import { orderBy, RankingTable } from '../club/RankingTable.tsx';
import { clubRoute } from '../club/scope.ts';
import { NoGamesInSeason, SeasonFilter } from '../seasons/SeasonFilter.tsx';
import { useWatchParts } from '../watch/load.ts';
import { Answered } from './Answered.tsx';
import { NoClub } from './Closed.tsx';
import { playedIn, useGameQuery, type VisitProps } from './scope.ts';

/** Outside the component, so that a look at a profile comes back to the same table. */
const filterStore = createStore<{ query: string; sort?: Sort }>(() => ({ query: '' }));

function Table({ rankings, ...visit }: VisitProps & { rankings: PublicRankings }): JSX.Element {
  const { game, rows, seasons } = rankings;
  const season = seasons.find(({ id }) => id === rankings.season);
  const { query, sort = orderBy(clubText.columns.rank) } = useStore(filterStore, (all) => all);
  const part = visit.parts.get(game);
  const watching = useWatchParts();
  const isWanted = searchFor(query);
  return (
    <Page
      title={visit.club.name}
      actions={
        seasons.length > 0 && (
          <LinkButton to={clubRoute(game, 'seasons')}>
            <Icon name="trophy" />
            {clubText.sections.seasons}
          </LinkButton>
        )
      }
    >
      {watching && <watching.LiveGames />}
      <div class="club-filters empty:hidden">
        <GamePicker scope={playedIn(visit, rankings)} />
        <SeasonFilter seasons={seasons} />
        {rows.length > 0 && (
          <TextField
            compact
            kind="search"
            label={clubText.search}
            value={query}
            onInput={(query) => filterStore.setState({ query })}
          />
        )}
      </div>
      {part && rows.length > 0 ? (
        <RankingTable
          scope={{ game, part }}
          rows={rows
            .filter((row) => isWanted(labelOf(row)))
            .map((row) => ({ ...row, member: row }))}
          isSearch={Boolean(query)}
          selection={JSON.stringify([game, season, query])}
          sort={sort}
          onSort={(sort) => filterStore.setState({ sort })}
        />
      ) : season ? (
        <NoGamesInSeason name={season.name} />
      ) : (
        <Invitation title={clubText.noGames(titleOf(game))} help={t.noGamesHelp} />
      )}
    </Page>
  );
}

export function VisitRankings(visit: VisitProps): JSX.Element {
  return (
    <Answered<PublicRankings> route={`/rankings${useGameQuery()}`} missing={<NoClub />}>
      {(rankings) => <Table {...visit} rankings={rankings} />}
    </Answered>
  );
}
