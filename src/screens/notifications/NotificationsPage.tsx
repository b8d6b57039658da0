import type { JSX } from 'preact';
import { Button } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { EmptyState, Page } from '../../components/Page.tsx';
import { Paged } from '../../components/Paged.tsx';
import { notificationText as t } from '../../i18n/notifications.ts';
import { useClub } from '../../store/club/club.ts';
import { currentIn, markRead } from '../../store/notifications/inbox.ts';
import { useIsOrganiser } from '../../store/sync/role.ts';
import { NotFound } from '../NotFound.tsx';
import { useSync } from '../space/use-sync.ts';
import { ChannelPanel } from './ChannelPanel.tsx';
import { NotificationRow } from './NotificationRow.tsx';

/** Few, so that on a phone the choices below them stay in reach. */
const PAGE_SIZE = 6;

export function NotificationsPage(): JSX.Element {
  const status = useSync();
  const isOrganiser = useIsOrganiser();
  const club = useClub();
  if (!status.club) return <NotFound />;
  const { inbox } = status;
  const list = currentIn(inbox);
  const readAll = list.some(({ isRead }) => !isRead) && (
    <Button onClick={() => markRead(list)}>
      <Icon name="check" />
      {t.markAllRead}
    </Button>
  );
  return (
    <Page title={t.title} actions={readAll}>
      <div class="grid grid-cols-1 items-start gap-6 lg:grid-cols-[minmax(0,1fr)_24rem]">
        {list.length === 0 ? (
          <EmptyState icon="bell" title={t.none} help={t.noneHelp} />
        ) : (
          <Paged label={t.title} items={list} size={PAGE_SIZE}>
            {(page) => (
              <ul aria-label={t.title} class="grid grid-cols-1 gap-2">
                {club &&
                  page.map((one) => (
                    <NotificationRow key={one.id} club={club} notification={one} />
                  ))}
              </ul>
            )}
          </Paged>
        )}
        {inbox && (
          <div class="grid grid-cols-1 gap-6">
            <ChannelPanel inbox={inbox} whose="choices" />
            {isOrganiser && <ChannelPanel inbox={inbox} whose="defaults" />}
          </div>
        )}
      </div>
    </Page>
  );
}
