import type { JSX } from 'preact';
import type { Person } from '../../../domain/club/club.ts';
import { labelOf } from '../../../domain/core/names.ts';
import type { Seconds } from '../../../domain/core/record.ts';
import { clubText, profileText as t } from '../../../i18n/club.ts';
import { formatShortDate } from '../../../i18n/figures.ts';
import { guestText } from '../../../i18n/guests.ts';

export function ProfileName({ member, since }: { member: Person; since: Seconds }): JSX.Element {
  return (
    <div class="min-w-0 grow">
      <h1
        tabIndex={-1}
        class="line-clamp-2 font-bold text-2xl leading-tight sm:text-3xl lg:line-clamp-none"
      >
        <bdi>{labelOf(member)}</bdi>
      </h1>
      <p class="text-muted text-sm leading-tight">
        {member.status !== 'active' && (
          <b class="text-danger">{clubText.statuses[member.status]} · </b>
        )}
        {member.isGuest ? <b>{guestText.guest}</b> : t.since(formatShortDate(since))}
      </p>
    </div>
  );
}
