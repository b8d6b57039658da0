import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LinkButton } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { Invitation } from '../../components/lawn/Invitation.tsx';
import { Notice } from '../../components/Notice.tsx';
import { EmptyState, Page } from '../../components/Page.tsx';
import { Select } from '../../components/Select.tsx';
import { TextField } from '../../components/TextField.tsx';
import { nameKey } from '../../domain/core/names.ts';
import type { ClubWithTournaments } from '../../domain/tournaments/in-club.ts';
import { listed, runningFirst, shelfOf } from '../../domain/tournaments/shown.ts';
import { titleOf } from '../../games/registry.ts';
import { tournamentListText as t, tournamentText } from '../../i18n/tournaments.ts';
import { useIsOrganiser } from '../../store/sync/role.ts';
import { tournamentRoute } from './scope.ts';
import { TournamentCards } from './TournamentCard.tsx';

interface ListProps {
  club: ClubWithTournaments;
  /** Why some records are left out. */
  incomplete: string | null;
}

export function TournamentList({ club, incomplete }: ListProps): JSX.Element {
  const [filters, setFilters] = useState({ search: '', shelf: '', format: '', game: '' });
  const isOrganiser = useIsOrganiser();
  const all = [...club.tournaments.values()];
  const games = [...new Set(all.map(({ game }) => game))];
  const shown = all
    .filter((view) => {
      const { search, shelf, format, game } = filters;
      return (
        (shelf ? shelf === shelfOf(view) : !view.archived && !view.deleted) &&
        [view.settings.format, ''].includes(format) &&
        [view.game, ''].includes(game) &&
        nameKey(view.settings.name).includes(nameKey(search))
      );
    })
    .sort(runningFirst);

  const filter = (key: keyof typeof filters, label: string, options: string[][]): JSX.Element => (
    <Select
      label={label}
      value={filters[key]}
      options={options.map(([value = '', text = '']) => [value, text] as const)}
      onPick={(value) => setFilters({ ...filters, [key]: value })}
    />
  );
  const create = isOrganiser && (
    <LinkButton
      to={tournamentRoute('new')}
      tone="accent"
      size={all.length > 0 ? 'normal' : 'large'}
    >
      <Icon name="plus" />
      {t.create}
    </LinkButton>
  );
  return (
    <Page title={tournamentText.title} actions={all.length > 0 && create}>
      {incomplete && <Notice text={incomplete} />}
      {all.length === 0 ? (
        <Invitation title={t.empty} help={t.emptyHelp}>
          {create}
        </Invitation>
      ) : (
        <div class="club-filters">
          <TextField
            compact
            kind="search"
            label={t.search}
            value={filters.search}
            onInput={(search) => setFilters({ ...filters, search })}
          />
          {filter('shelf', t.status, [['', t.current], ...Object.entries(tournamentText.statuses)])}
          {filter('format', t.format, [
            ['', t.anyFormat],
            ...Object.entries(tournamentText.formats),
          ])}
          {games.length > 1 &&
            filter('game', t.game, [['', t.anyGame], ...games.map((id) => [id, titleOf(id)])])}
        </div>
      )}
      {all.length > 0 && shown.length === 0 && (
        <EmptyState icon="sliders" title={t.noneFound} help={t.noneFoundHelp} />
      )}
      <TournamentCards
        club={club}
        tournaments={shown.map(listed)}
        selection={JSON.stringify(filters)}
      />
    </Page>
  );
}
