import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button, IconButton } from '../../../components/Button.tsx';
import { DataTable, type Sort, type TableColumn } from '../../../components/DataTable.tsx';
import { MissingNotice } from '../../../components/MissingNotice.tsx';
import { Select } from '../../../components/Select.tsx';
import { TextField } from '../../../components/TextField.tsx';
import type { Member } from '../../../domain/club/club.ts';
import { type DirectoryRow, directoryOf } from '../../../domain/club/directory.ts';
import { missingFromCounts } from '../../../domain/club/missing-records.ts';
import { searchMembers } from '../../../domain/club/search.ts';
import { labelOf } from '../../../domain/core/names.ts';
import type { PlayerStatus } from '../../../domain/core/player.ts';
import { clubText, playersText as t } from '../../../i18n/club.ts';
import { formatShortDate } from '../../../i18n/figures.ts';
import { guestText } from '../../../i18n/guests.ts';
import { including } from '../../../storage/device/play-session.ts';
import { useMissingRecords } from '../../../store/club/missing-records.ts';
import { useIsOrganiser, useMayManage } from '../../../store/sync/role.ts';
import { NobodyFound } from '../Empty.tsx';
import { MemberLink } from '../MemberLink.tsx';
import type { ScopeProps } from '../scope.ts';
import { Tick } from '../Tick.tsx';
import { AddMember } from './AddMember.tsx';
import { BulkActions } from './BulkActions.tsx';
import { ManageMember } from './ManageMember.tsx';

const PAGE_SIZE = 50;

type Filter = PlayerStatus | 'guests' | 'all';

const FILTERS = Object.entries({
  ...clubText.statuses,
  guests: guestText.guests,
  all: t.everybody,
}) as [Filter, string][];

function filterOf({ status, isGuest }: Member): Filter {
  return status === 'active' && isGuest ? 'guests' : status;
}

export function Players({ scope }: ScopeProps): JSX.Element {
  const { club } = scope;
  const [query, setQuery] = useState('');
  const [filter, setFilter] = useState<Filter>('active');
  const [sort, setSort] = useState<Sort>({ column: clubText.columns.name, descending: false });
  const [ticked, setTicked] = useState<string[]>([]);
  const [managed, setManaged] = useState('');
  const isOrganiser = useIsOrganiser();
  const mayManage = useMayManage();
  const directory = useMemo(() => directoryOf(club), [club]);
  const withheld = missingFromCounts(club, useMissingRecords());

  const isWanted = searchMembers(query);
  const rows = directory.filter(
    ({ member }) => (filter === 'all' || filterOf(member) === filter) && isWanted(member),
  );
  const guests = club.members.filter((one) => filterOf(one) === 'guests');
  const guestsFound = guests.filter(isWanted).length;
  const isEmpty = (filter === 'guests' ? guests : directory).length === 0;
  const addsGuests = filter === 'guests' || !isOrganiser;
  const listed = rows.map(({ member }) => member);
  // Ticks outlast a search, so that a selection can be gathered one name at a time.
  const selected = club.members.filter(({ id }) => ticked.includes(id));
  const select = (members: readonly Member[]): void => setTicked(members.map(({ id }) => id));
  const member = club.memberOf.get(managed);

  const figures: TableColumn<DirectoryRow>[] = [
    { label: clubText.columns.games, cell: (row) => row.games, sortBy: (row) => row.games },
    {
      label: clubText.columns.lastPlayed,
      kind: 'extra',
      cell: ({ games, lastPlayedAt }) => (games > 0 ? formatShortDate(lastPlayedAt) : '–'),
      sortBy: (row) => row.lastPlayedAt,
    },
  ];
  const columns: TableColumn<DirectoryRow>[] = [
    {
      label: t.select,
      kind: 'control',
      cell: ({ member }) => (
        <Tick
          label={t.selectOne(labelOf(member))}
          checked={ticked.includes(member.id)}
          onChange={(on) => setTicked(including(ticked, member.id, on))}
        />
      ),
    },
    {
      label: clubText.columns.name,
      kind: 'name',
      cell: (row) => <MemberLink member={row.member} />,
      sortBy: (row) => row.member.name,
    },
    ...(withheld.length > 0 ? [] : figures),
    {
      label: t.manage,
      kind: 'control',
      cell: ({ member }) =>
        mayManage(member) && (
          <IconButton
            icon="more"
            label={t.manageOne(labelOf(member))}
            onClick={() => setManaged(member.id)}
          />
        ),
    },
  ];

  return (
    <>
      <MissingNotice missing={withheld} />
      <div class="club-filters">
        <AddMember
          club={club}
          asGuest={addsGuests}
          onAdded={() => addsGuests && setFilter('guests')}
        />
        <TextField compact kind="search" label={clubText.search} value={query} onInput={setQuery} />
        <Select label={t.show} options={FILTERS} value={filter} onPick={setFilter} />
      </div>
      {filter === 'guests' && <p class="px-1 text-muted text-sm">{guestText.help}</p>}
      {rows.length === 0 && !isEmpty && <NobodyFound />}
      {isEmpty && (
        <p class="py-6 text-center text-muted">
          {filter === 'guests' ? guestText.nobodyYet : t.nobodyYet}
        </p>
      )}
      {rows.length > 0 && (
        <DataTable
          label={clubText.sections.players}
          columns={columns}
          rows={rows}
          rowKey={(row) => row.member.id}
          pageSize={PAGE_SIZE}
          selection={`${filter} ${query}`}
          sort={sort}
          onSort={setSort}
        />
      )}
      {filter === 'active' && guestsFound > 0 && (
        <Button tone="quiet" onClick={() => setFilter('guests')}>
          {guestText.see(guestsFound)}
        </Button>
      )}
      {selected.length > 0 && (
        <BulkActions scope={scope} selected={selected} listed={listed} onSelect={select} />
      )}
      {member && <ManageMember scope={scope} member={member} onClose={() => setManaged('')} />}
    </>
  );
}
