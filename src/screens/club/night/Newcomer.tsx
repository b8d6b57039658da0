import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useTypedField } from '../../../components/typed-fields.ts';
import { type Club, type Member, memberFrom } from '../../../domain/club/club.ts';
import {
  certainCandidate,
  type PlayerCandidate,
  playerFinder,
} from '../../../domain/core/find-player.ts';
import { checkName } from '../../../domain/core/names.ts';
import { clubText } from '../../../i18n/club.ts';
import { guestText } from '../../../i18n/guests.ts';
import { nightText as t } from '../../../i18n/night.ts';
import { lobbyText } from '../../../i18n/shell.ts';
import { addMember, changeMembers } from '../../../store/club/members.ts';
import { appStore } from '../../../store/state.ts';
import { useIsOrganiser } from '../../../store/sync/role.ts';
import { NameRow } from '../players/NameRow.tsx';
import { Tick } from '../Tick.tsx';
import { WhoIsIt } from '../WhoIsIt.tsx';

interface FoundMember {
  name: string;
  candidates: PlayerCandidate[];
  /** Takes back the tick of the member whom the name was taken to mean. */
  untick?: () => void;
}

interface NewcomerProps {
  club: Club;
  ticked: readonly Member[];
  onTick: (member: Member, isHere: boolean) => void;
}

/** Ticks whoever a typed name means, and adds them to the club if they are new. */
export function Newcomer({ club, ticked, onTick }: NewcomerProps): JSX.Element {
  const [{ typed, problem }, setField] = useState({ typed: '', problem: '' });
  const [found, setFound] = useState<FoundMember | null>(null);
  const [asGuest, setAsGuest] = useState(false);
  const isOrganiser = useIsOrganiser();

  const welcome = (member: Member): (() => void) => {
    const wasHere = ticked.includes(member);
    if (member.status === 'archived') changeMembers([member], { type: 'reinstated' });
    onTick(member, true);
    return () => onTick(member, wasHere);
  };
  const pick = (name: string, member: Member | null): void => {
    welcome(member ?? memberFrom(addMember(name, asGuest)));
    setField({ typed: '', problem: '' });
    setFound(null);
  };
  const add = (): boolean => {
    const name = checkName(typed, []);
    if (!name.ok) {
      setField({ typed, problem: clubText.nameProblems[name.code] });
      return false;
    }
    const candidates = playerFinder(appStore.getState().players)(name.value);
    const member = club.memberOf.get(certainCandidate(candidates)?.id ?? '');
    if (candidates.length === 0) pick(name.value, null);
    else if (member) {
      setFound({ name: name.value, candidates, untick: welcome(member) });
      setField({ typed: '', problem: '' });
    } else {
      setField({ typed, problem: found ? lobbyText.unanswered(name.value) : '' });
      setFound({ name: name.value, candidates });
      return false;
    }
    return true;
  };
  const form = useTypedField(() => typed.trim() === '' || add());

  return (
    <NameRow
      form={form}
      label={t.newcomer}
      action={t.add}
      typed={typed}
      problem={problem}
      onInput={(text) => {
        setField({ typed: text, problem: '' });
        setFound(null);
      }}
      onSubmit={add}
    >
      {isOrganiser ? (
        <Tick checked={asGuest} onChange={setAsGuest}>
          {t.asGuest}
        </Tick>
      ) : (
        <p class="text-muted text-sm">{guestText.newAreGuests}</p>
      )}
      {found && (
        <WhoIsIt
          club={club}
          typed={found.name}
          candidates={found.candidates}
          onPick={(member) => {
            found.untick?.();
            pick(found.name, member);
          }}
        />
      )}
    </NameRow>
  );
}
