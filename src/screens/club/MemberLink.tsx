import type { JSX } from 'preact';
import { type AvatarPerson, withColours } from '../../components/Avatar.tsx';
import { Pill } from '../../components/Pill.tsx';
import type { Member } from '../../domain/club/club.ts';
import { initials, labelOf } from '../../domain/core/names.ts';
import { clubText as t } from '../../i18n/club.ts';
import { href } from '../../platform/paths.ts';
import { clubRoute } from './scope.ts';

export function personFor({ name }: Member): AvatarPerson {
  return withColours([name])[0] ?? { name, hue: 0 };
}

/** The avatar is drawn by CSS, so that a table copied into a spreadsheet has only the names. */
export function MemberLink({ member, game }: { member: Member; game?: string }): JSX.Element {
  const { id, name, status } = member;
  return (
    <a
      href={href(game ? clubRoute(game, 'players', id) : `/club/players/${id}`)}
      class="club-member"
    >
      <span
        aria-hidden="true"
        data-initials={initials(name)}
        style={{ '--hue': personFor(member).hue }}
      />
      <bdi class="line-clamp-2">{labelOf(member)}</bdi>
      {status !== 'active' && <Pill tone="muted">{t.statuses[status]}</Pill>}
    </a>
  );
}
