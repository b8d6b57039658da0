import type { ComponentChildren, JSX } from 'preact';
import { Faces } from '../../components/Faces.tsx';
import type { Member } from '../../domain/club/club.ts';
import { labelOf } from '../../domain/core/names.ts';
import { guestText } from '../../i18n/guests.ts';
import { personFor } from './MemberLink.tsx';
import { Tick } from './Tick.tsx';

interface MemberTickProps {
  member: Member;
  checked: boolean;
  onChange: (checked: boolean) => void;
  children?: ComponentChildren;
}

/** One player in a `club-here` list. */
export function MemberTick({ member, children, ...tick }: MemberTickProps): JSX.Element {
  return (
    <Tick {...tick}>
      <Faces people={[personFor(member)]} />
      <span class="min-w-0 grow text-left leading-tight">
        <bdi>{labelOf(member)}</bdi>
        {member.isGuest && (
          <span class="block font-normal text-muted text-xs"> {guestText.guest}</span>
        )}
      </span>
      {children}
    </Tick>
  );
}
