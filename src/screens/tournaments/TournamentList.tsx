import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LinkButton } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { Invitation } from '../../components/lawn/Invitation.tsx';
import { Notice } from '../../components/Notice.tsx';
import { EmptyState, Page } from '../../components/Page.tsx';
import { Paged } from '../../components/Paged.tsx';
import { Select } from '../../components/Select.tsx';
import { TextField } from '../../components/TextField.tsx';
import { compareText } from '../../domain/core/content.ts';
import { nameKey } from '../../domain/core/names.ts';
import type { ClubWithTournaments } from '../../domain/tournaments/in-club.ts';
import type { TournamentView } from '../../domain/tournaments/view.ts';
import { titleOf } from '../../games/registry.ts';
import { tournamentListText as t, tournamentText } from '../../i18n/tournaments.ts';
import { tournamentRoute } from './scope.ts';
import { shelfOf, TournamentCard } from './TournamentCard.tsx';

const PAGE_SIZE = 24;

function runningFirst(a: TournamentView, b: TournamentView): number {
  return (
    Number(b.status === 'running') - Number(a.status === 'running') ||
    compareText(b.settings.date, a.settings.date) ||
    b.createdAt - a.createdAt
  );
}

interface ListProps {
  club: ClubWithTournaments;
  /** Why some records are left out. */
  incomplete: string | null;
}

export function TournamentList({ club, incomplete }: ListProps): JSX.Element {
  const [filters, setFilters] = useState({ search: '', shelf: '', format: '', game: '' });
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
  const create = (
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
      <Paged
        label={tournamentText.title}
        items={shown}
        size={PAGE_SIZE}
        selection={JSON.stringify(filters)}
      >
        {(page) => (
          <ul
            aria-label={tournamentText.title}
            class="grid grid-cols-[repeat(auto-fill,minmax(min(100%,18rem),1fr))] gap-2"
          >
            {page.map((view) => (
              <li key={view.id}>
                <TournamentCard scope={{ club, view }} />
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Page>
  );
}
