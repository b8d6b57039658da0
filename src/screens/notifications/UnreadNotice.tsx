import type { JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { IconButton, LinkButton } from '../../components/Button.tsx';
import { Notice } from '../../components/Notice.tsx';
import { routeOf } from '../../domain/records/sync/notifications.ts';
import { headline } from '../../i18n/notification-words.ts';
import { notificationText as t } from '../../i18n/notifications.ts';
import { href } from '../../platform/paths.ts';
import { currentIn, markRead } from '../../store/notifications/inbox.ts';
import { useSync } from '../space/use-sync.ts';

/** Never in a game, whose keys must not move, nor on a tournament's big screen. */
export function UnreadNotice({ inGame }: { inGame: boolean }): JSX.Element | null {
  const { inbox } = useSync();
  const { path } = useLocation();
  // What is held has a notice of its own, for as long as it waits.
  const unread = currentIn(inbox).filter(({ isRead, about }) => !isRead && about.kind !== 'held');
  // A call cannot wait, so it is never hidden in a count.
  const call = unread.find(({ about }) => about.kind === 'called');
  const shown = call ? [call] : unread;
  const [first] = shown;
  if (!first || inGame || path === href('/notifications') || path.endsWith('/display')) return null;
  const isOne = shown.length === 1;
  return (
    <Notice text={isOne ? headline(t, first.about) : t.unread(shown.length)}>
      <div class="flex">
        <LinkButton
          to={isOne ? routeOf(first.about) : '/notifications'}
          onClick={() => isOne && markRead(shown)}
        >
          {t.open}
        </LinkButton>
        <IconButton icon="close" label={t.markRead} onClick={() => markRead(shown)} />
      </div>
    </Notice>
  );
}
