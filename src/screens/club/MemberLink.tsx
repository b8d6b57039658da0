import type { JSX } from 'preact';
import { type AvatarPerson, avatarFor } from '../../components/Avatar.tsx';
import { Faces } from '../../components/Faces.tsx';
import { Pill } from '../../components/Pill.tsx';
import type { People, Person } from '../../domain/club/club.ts';
import { labelOf } from '../../domain/core/names.ts';
import { clubText as t } from '../../i18n/club.ts';
import { guestText } from '../../i18n/guests.ts';
import { href } from '../../platform/paths.ts';
import { clubRoute } from './scope.ts';

export function personFor(member: Person): AvatarPerson {
  return { name: labelOf(member), ...member.look };
}

/** The avatars of a side. As in a game, more than two have one, in the first player's colour. */
export function facesOf(
  { memberOf }: People,
  ids: readonly string[],
  name?: string | null,
): AvatarPerson[] {
  const people = ids.map((id) => {
    const member = memberOf.get(id);
    return member ? personFor(member) : avatarFor(t.unknownPlayer, undefined);
  });
  const [first] = people;
  if (!first || people.length <= 2) return people;
  return [{ hue: first.hue, name: name ?? t.side(people.map((one) => one.name)) }];
}

export function MemberLink({ member, game }: { member: Person; game?: string }): JSX.Element {
  const { id, status, isGuest } = member;
  return (
    <a
      href={href(game ? clubRoute(game, 'players', id) : `/club/players/${id}`)}
      class="club-member"
    >
      <Faces people={[personFor(member)]} />
      <bdi class="line-clamp-2 lg:wrap-anywhere lg:line-clamp-none print:wrap-anywhere print:line-clamp-none">
        {labelOf(member)}
      </bdi>
      {status !== 'active' && <Pill tone="muted">{t.statuses[status]}</Pill>}
      {status === 'active' && isGuest && <Pill tone="muted">{guestText.guest}</Pill>}
    </a>
  );
}
