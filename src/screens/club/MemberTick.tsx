import type { ComponentChildren, JSX } from 'preact';
import { Faces } from '../../components/Faces.tsx';
import type { Member } from '../../domain/club/club.ts';
import { labelOf } from '../../domain/core/names.ts';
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
      <bdi class="min-w-0 grow text-left leading-tight">{labelOf(member)}</bdi>
      {children}
    </Tick>
  );
}
