import type { JSX } from 'preact';
import { type AvatarPerson, avatarFor, backgroundOf } from '../../components/Avatar.tsx';
import { Pill } from '../../components/Pill.tsx';
import type { Member } from '../../domain/club/club.ts';
import { initials, labelOf } from '../../domain/core/names.ts';
import { clubText as t } from '../../i18n/club.ts';
import { href } from '../../platform/paths.ts';
import { clubRoute } from './scope.ts';

export function personFor(member: Member): AvatarPerson {
  return avatarFor(labelOf(member), member.records[0]);
}

/** The avatar is drawn by CSS, so that a table copied into a spreadsheet has only the names. */
export function MemberLink({ member, game }: { member: Member; game?: string }): JSX.Element {
  const { id, name, status } = member;
  const person = personFor(member);
  return (
    <a
      href={href(game ? clubRoute(game, 'players', id) : `/club/players/${id}`)}
      class="club-member"
    >
      <span
        aria-hidden="true"
        data-initials={person.photo ? '' : (person.emoji ?? initials(name))}
        style={{
          background: backgroundOf(person),
        }}
      />
      <bdi class="line-clamp-2">{labelOf(member)}</bdi>
      {status !== 'active' && <Pill tone="muted">{t.statuses[status]}</Pill>}
    </a>
  );
}
