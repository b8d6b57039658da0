// Keeps this page's club in step with the server. It is loaded only in a member's or a court's space.

import { once } from 'es-toolkit';
import { showToast } from '../../components/Toast.tsx';
import { syncText } from '../../i18n/sync.ts';
import { callApi } from '../../platform/api.ts';
import { clubDatabase } from '../../platform/space.ts';
import { countOutbox } from '../../storage/outbox.ts';
import { connectTabs } from '../../storage/tabs.ts';
import { type Link, SyncError } from '../../sync/link.ts';
import { syncOnce } from '../../sync/round.ts';
import { keepSyncing, type Schedule } from '../../sync/schedule.ts';
import { readState } from '../../sync/state.ts';
import { accountStore, refreshAccount } from '../account/session.ts';
import { type KeptClub, keepClub } from '../clubs/kept.ts';
import { linkOfCard, openCard } from '../courts/card.ts';
import { loadRules } from '../rules.ts';
import { afterQueuedWrites, changeDevice, withRepair } from '../saving/saving.ts';
import { appStore } from '../state.ts';
import { storage } from '../storage.ts';
import { deviceId } from './device.ts';
import { hearNews, isHeard } from './news.ts';
import { showPulled } from './show-pulled.ts';
import { type SyncStatus, syncStore } from './status.ts';

/** In the queue, so that no commit comes between the count and its showing. */
function showStored(also: Partial<SyncStatus> = {}): Promise<void> {
  return afterQueuedWrites(async () => {
    const [unsent, { standing, inbox }] = await storage.transact('readonly', (transaction) =>
      Promise.all([countOutbox(transaction), readState(transaction)]),
    );
    syncStore.setState({
      unsent,
      held: standing?.held ?? [],
      court: standing?.court,
      inbox,
      ...also,
    });
    const { club } = syncStore.getState();
    const told = standing?.club;
    if (!told?.membership || JSON.stringify(told) === JSON.stringify(club)) return;
    keepClub(told);
    syncStore.setState({ club: told as KeptClub });
  });
}

/** Undefined in the device's own space. */
export function linkOfSpace(): Pick<Link, 'club' | 'call'> | undefined {
  const { club } = syncStore.getState();
  return openCard ? linkOfCard(openCard) : club && { club, call: callApi };
}

function start(way: Pick<Link, 'club' | 'call'>): Schedule {
  const inTurn: Link['inTurn'] = (write) => afterQueuedWrites(() => withRepair(write));
  const link: Link = { ...way, storage, device: deviceId(), inTurn };
  const tabs = connectTabs(`${clubDatabase}:sync`);
  const onProgress = (share: number): void =>
    syncStore.setState({ progress: { way: 'sending', share } });

  const round = async (isOnlyToSend: boolean): Promise<boolean> => {
    await loadRules();
    const {
      changed,
      hasNews,
      goesOn,
      progress: share,
    } = await syncOnce(link, { onProgress, isOnlyToSend });
    await showPulled(changed);
    const progress = share === undefined ? undefined : ({ way: 'fetching', share } as const);
    await showStored({ problem: undefined, progress, ...(!goesOn && { hasTried: true }) });
    if (hasNews) tabs.announce(changed);
    return goesOn;
  };
  const fail = (error: unknown): never => {
    // A database that fails has its own notice.
    const problem = error instanceof SyncError ? error.problem : 'UNAVAILABLE';
    if (problem === 'UNAUTHORIZED' && accountStore.getState().account) void refreshAccount();
    syncStore.setState({ problem, progress: undefined, hasTried: true });
    throw error;
  };

  void showStored().catch(() => undefined);
  const schedule = keepSyncing((isOnlyToSend) => round(isOnlyToSend).catch(fail), isHeard);
  storage.outbox = {
    onQueued() {
      syncStore.setState(({ unsent }) => ({ unsent: unsent + 1 }));
      schedule.soon();
    },
    onTooLarge: () => showToast(syncText.tooLarge),
  };
  tabs.onOutsideChange(
    (keys) =>
      void showPulled(keys ?? [])
        .then(() => showStored())
        .catch(() => undefined),
  );
  hearNews(schedule);
  accountStore.subscribe(({ account }) => account && schedule.now());
  // A club's games are everybody's, so ending a session never offers to erase them.
  if (appStore.getState().index.keepRecords !== true)
    void changeDevice({ type: 'set', fields: { keepRecords: true } });
  return schedule;
}

/** Call it once the app is ready. Later calls give the same schedule. */
export const startSync = once((): Schedule | undefined => {
  const way = linkOfSpace();
  return way && start(way);
});
