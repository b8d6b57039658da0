import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Icon } from '../../components/Icon.tsx';
import { syncText as t } from '../../i18n/sync.ts';
import { href } from '../../platform/paths.ts';
import { openCard } from '../../store/courts/card.ts';
import { syncStore } from '../../store/sync/status.ts';
import { startSync } from '../../store/sync/syncing.ts';
import { useApp, useStore } from '../../store/use-store.ts';
import { placeOnCard } from '../court/place-name.ts';
import { STATE_ICONS, useSyncState } from './use-sync.ts';

const COLOURS = { saved: 'text-muted', waiting: 'text-ink', held: 'text-danger' } as const;

/** In the header, in place of the app's name. In a game it is the way home, as that name is. */
export function ClubBadge({ inGame }: { inGame: boolean }): JSX.Element {
  const ready = useApp((state) => state.ready);
  const name = useStore(
    syncStore,
    ({ club, court }) => club?.name ?? (openCard && placeOnCard(openCard.court, court)),
  );
  const state = useSyncState();
  useEffect(() => void (ready && startSync()), [ready]);
  return (
    <a
      href={href(inGame || openCard ? '/' : '/sync')}
      class="flex h-11 w-full flex-col justify-center px-1 leading-tight contain-strict"
    >
      <bdi class="truncate font-bold text-[16px]">{name}</bdi>{' '}
      <span
        data-testid="sync"
        data-state={state}
        class={`flex items-center gap-1 whitespace-nowrap font-semibold text-[12px] ${COLOURS[state]}`}
      >
        <Icon name={STATE_ICONS[state]} class="size-[13px]" />
        {t.states[state]}
      </span>
    </a>
  );
}
