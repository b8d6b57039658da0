import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Button } from '../../../components/Button.tsx';
import { showToast } from '../../../components/Toast.tsx';
import { shieldLastTap } from '../../../components/taps.ts';
import type { Club } from '../../../domain/club/club.ts';
import { certainCandidate, playerFinder } from '../../../domain/core/find-player.ts';
import { checkName } from '../../../domain/core/names.ts';
import { isGuest, playerName } from '../../../domain/core/player.ts';
import { clubText, namesText, playersText as t } from '../../../i18n/club.ts';
import { formatList } from '../../../i18n/format.ts';
import { guestText } from '../../../i18n/guests.ts';
import { href } from '../../../platform/paths.ts';
import { addMember } from '../../../store/club/members.ts';
import { appStore } from '../../../store/state.ts';
import { useIsOrganiser } from '../../../store/sync/role.ts';
import { handText } from '../../import/handed-text.ts';
import { switchMembership } from './membership.ts';
import { NameRow } from './NameRow.tsx';

/** `taken` is the typed name once it has turned out to be somebody's, now or formerly. */
const EMPTY = { typed: '', problem: '', taken: '' };

function whyTaken(name: string): string | null {
  const found = playerFinder(appStore.getState().players)(name);
  if (found.length === 0) return null;
  if (found[0]?.by === 'name') return clubText.nameProblems.duplicate;
  return namesText.nowCalled(name, formatList(found.map(({ player }) => playerName(player))));
}

interface AddMemberProps {
  club: Club;
  asGuest: boolean;
  onAdded: () => void;
}

export function AddMember({ club, asGuest, onAdded }: AddMemberProps): JSX.Element {
  const isOrganiser = useIsOrganiser();
  const [{ typed, problem, taken }, setField] = useState(EMPTY);
  const { route } = useLocation();
  const add = (name: string): void => {
    addMember(name, asGuest);
    onAdded();
    setField(EMPTY);
    showToast(t.added(name));
  };
  const submit = (): void => {
    const name = checkName(typed, []);
    const why = name.ok && whyTaken(name.value);
    if (!name.ok) setField({ ...EMPTY, typed, problem: clubText.nameProblems[name.code] });
    else if (why) setField({ typed, problem: why, taken: name.value });
    else add(name.value);
  };
  const addAnother = (): void => {
    add(taken);
    shieldLastTap();
  };
  // The field holds one line, so a list goes to the importer and its preview.
  const paste = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!/[\r\n]/.test(text.trim())) return;
    event.preventDefault();
    handText(text);
    route(href('/import'));
  };
  // The directory does not show them, so "taken" alone would puzzle.
  const found = taken
    ? certainCandidate(playerFinder(appStore.getState().players)(taken))
    : undefined;
  const guest = found && isGuest(found) ? club.memberOf.get(found.id) : undefined;
  return (
    <NameRow
      onPaste={paste}
      label={t.name}
      action={asGuest ? guestText.add : t.add}
      typed={typed}
      problem={guest ? guestText.known(guest.name) : problem}
      onInput={(text) => setField({ ...EMPTY, typed: text })}
      onSubmit={submit}
    >
      {guest && isOrganiser && !asGuest && (
        <Button onClick={() => switchMembership(guest, () => setField(EMPTY))}>
          {guestText.makeMember}
        </Button>
      )}
      {taken && <Button onClick={addAnother}>{namesText.addAnother}</Button>}
    </NameRow>
  );
}
