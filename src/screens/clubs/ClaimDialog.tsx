import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { FormDialog } from '../../components/FormDialog.tsx';
import { Paged } from '../../components/Paged.tsx';
import { Radios } from '../../components/Radios.tsx';
import { TextField } from '../../components/TextField.tsx';
import type { Member } from '../../domain/club/club.ts';
import { directoryOf } from '../../domain/club/directory.ts';
import { isAtLeast } from '../../domain/core/club-api.ts';
import { labelOf, nameKey } from '../../domain/core/names.ts';
import { clubsText as t } from '../../i18n/clubs.ts';
import { compareNames } from '../../i18n/figures.ts';
import { claimPlayer } from '../../store/clubs/people.ts';
import { problemOf } from './attempts.ts';
import type { MembersScope, ScopeProps } from './scope.ts';

/** The players who are nobody's yet. */
export function unclaimed({ records, members }: MembersScope): Set<Member> {
  const taken = new Set(members.map(({ player }) => records.memberOf.get(player)));
  return new Set(
    records.members.filter((one) => !taken.has(one) && !one.demo && one.status !== 'deleted'),
  );
}

const PAGE = 20;

export function ClaimDialog({ scope, onClose }: ScopeProps & { onClose: () => void }): JSX.Element {
  const { records, own } = scope;
  const [search, setSearch] = useState('');
  const [chosen, setChosen] = useState<string | null>(null);
  const directory = useMemo(() => directoryOf(records), [records]);
  const free = unclaimed(scope);
  const isNamesake = ({ name }: Member): number =>
    Number(nameKey(own.name).startsWith(nameKey(name)));
  const items = directory
    .filter(({ member }) => free.has(member) && nameKey(member.name).includes(nameKey(search)))
    .sort(
      (a, b) =>
        isNamesake(b.member) - isNamesake(a.member) || compareNames(a.member.name, b.member.name),
    )
    .map(({ member, games }) => ({
      value: member.id,
      label: labelOf(member),
      detail: t.games(games),
    }));
  const claim = async (): Promise<string | null> =>
    items.some(({ value }) => value === chosen)
      ? problemOf(claimPlayer(chosen), onClose)
      : t.pickPlayer;
  return (
    <FormDialog title={t.whichPlayer} action={t.thatIsMe} onSubmit={claim} onClose={onClose}>
      {!isAtLeast(own.role, 'organiser') && <p class="text-muted">{t.organiserConfirms}</p>}
      {free.size > PAGE / 2 && (
        <TextField compact kind="search" label={t.findPlayer} value={search} onInput={setSearch} />
      )}
      {items.length === 0 && <p class="text-muted">{t.noSuchPlayer}</p>}
      <Paged label={t.whichPlayer} items={items} size={PAGE} selection={search}>
        {(page) => <Radios label={t.whichPlayer} items={page} value={chosen} onPick={setChosen} />}
      </Paged>
    </FormDialog>
  );
}
