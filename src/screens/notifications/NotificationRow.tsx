import type { JSX } from 'preact';
import { IconDisc } from '../../components/IconDisc.tsx';
import { CARD } from '../../components/Page.tsx';
import { Pill } from '../../components/Pill.tsx';
import { labelOf } from '../../domain/core/names.ts';
import { type About, type Notification, routeOf } from '../../domain/records/sync/notifications.ts';
import type { ClubWithTournaments } from '../../domain/tournaments/in-club.ts';
import { formatDay, formatTime } from '../../i18n/format.ts';
import { detailsOf, headline } from '../../i18n/notification-words.ts';
import { notificationText as t } from '../../i18n/notifications.ts';
import { href } from '../../platform/paths.ts';
import { markRead } from '../../store/notifications/inbox.ts';
import { scoreLine } from '../club/match-words.ts';

const ICONS = { called: 'pins', changed: 'pencil', held: 'flag', tomorrow: 'trophy' } as const;

function linesOf(club: ClubWithTournaments, about: About): string[] {
  const match = about.kind === 'changed' && club.matches.find(({ id }) => id === about.match);
  const details = detailsOf(t, about, {
    tournament: (id) => club.tournaments.get(id)?.settings.name,
    player(id) {
      const member = club.memberOf.get(id);
      return member && labelOf(member);
    },
  });
  return match ? [scoreLine(club, match), ...details] : details;
}

interface NotificationRowProps {
  club: ClubWithTournaments;
  notification: Notification;
}

export function NotificationRow({ club, notification }: NotificationRowProps): JSX.Element {
  const { about, at, isRead } = notification;
  return (
    <li>
      <a
        href={href(routeOf(about))}
        onClick={() => markRead([notification])}
        class={`${CARD} flex items-start gap-3 hover:bg-raised`}
      >
        <IconDisc name={ICONS[about.kind]} />
        <div class="flex min-w-0 grow flex-col gap-0.5">
          <p class="font-bold leading-tight">{headline(t, about)}</p>
          {linesOf(club, about).map((line) => (
            <p key={line}>{line}</p>
          ))}
          <p class="flex items-center justify-between gap-2 text-muted text-sm">
            {`${formatDay(at)} · ${formatTime(at)}`}
            {!isRead && <Pill tone="accent">{t.isNew}</Pill>}
          </p>
        </div>
      </a>
    </li>
  );
}
