import type { JSX } from 'preact';
import { type AvatarPerson, colourOf } from '../../components/Avatar.tsx';
import { Pill } from '../../components/Pill.tsx';
import type { Member } from '../../domain/club/club.ts';
import { lookFromName } from '../../domain/core/look.ts';
import { initials, labelOf } from '../../domain/core/names.ts';
import { lookOf } from '../../domain/core/player.ts';
import { clubText as t } from '../../i18n/club.ts';
import { href } from '../../platform/paths.ts';
import { clubRoute } from './scope.ts';

export function personFor(member: Member): AvatarPerson {
  const [own] = member.records;
  return { name: labelOf(member), ...(own ? lookOf(own) : lookFromName(member.name)) };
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
          background: person.photo ? `url(${person.photo}) center / cover` : colourOf(person),
        }}
      />
      <bdi class="line-clamp-2">{labelOf(member)}</bdi>
      {status !== 'active' && <Pill tone="muted">{t.statuses[status]}</Pill>}
    </a>
  );
}
