import { isNewBrowserSession } from '../platform/browser-session.ts';
import { hasLapsed } from '../storage/device/play-session.ts';
import { now } from './clock-and-ids.ts';
import { type RulesLoaders, registerGames } from './rules.ts';
import { changeDevice, refresh, stashUnsaved } from './saving/saving.ts';
import { appStore } from './state.ts';
import { stash, tabs } from './storage.ts';

function endSessionIfIdle(): void {
  const { session } = appStore.getState().index;
  if (session && hasLapsed(session, now()))
    void changeDevice({ type: 'idleSessionEnded', at: now() });
}

export async function boot(games: RulesLoaders): Promise<void> {
  registerGames(games);
  addEventListener('pagehide', stashUnsaved);
  // A phone may kill a hidden page without any further event.
  document.addEventListener('visibilitychange', () => document.hidden && stashUnsaved());
  tabs.onOutsideChange((ids) => void refresh(ids).then(endSessionIfIdle));

  await refresh([]);
  const stashed = stash.find();
  if (stashed.length > 0) {
    await import('./saving/recover.ts').then(({ recover }) => recover(stashed)).catch(reportError);
  }
  // Not sooner: reading a cookie blocks the page, and would hold up the first screen.
  const browserWasClosed = isNewBrowserSession();
  const { session, keepRecords } = appStore.getState().index;
  if (session && browserWasClosed && keepRecords === false)
    void changeDevice({ type: 'sessionEnded', erase: true });
  else endSessionIfIdle();
  appStore.setState({ ready: true });
}
