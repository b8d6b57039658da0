import { endIdleSession, endSession } from '../core/device-index.ts';
import { isIdle } from '../core/play-session.ts';
import { isNewBrowserSession } from '../platform/browser-session.ts';
import { findRescued } from '../storage/rescue.ts';
import { onOutsideChange } from '../storage/tabs.ts';
import { type RulesLoaders, registerGames } from './rules.ts';
import { changeIndex, refresh, stashUnsaved } from './saving.ts';
import { now } from './sources.ts';
import { appStore } from './state.ts';

function endSessionIfIdle(): void {
  const { session } = appStore.getState().index;
  if (session && isIdle(session, now())) void changeIndex((index) => endIdleSession(index, now()));
}

export async function boot(games: RulesLoaders): Promise<void> {
  registerGames(games);
  const browserWasClosed = isNewBrowserSession();
  addEventListener('pagehide', stashUnsaved);
  // A phone may kill a hidden page without any further event.
  document.addEventListener('visibilitychange', () => document.hidden && stashUnsaved());
  onOutsideChange((ids) => void refresh(ids).then(endSessionIfIdle));

  await refresh([]);
  const rescued = findRescued();
  if (rescued.length > 0) {
    await import('./recover.ts').then(({ recover }) => recover(rescued)).catch(reportError);
  }
  const { session, keepRecords } = appStore.getState().index;
  if (session && browserWasClosed && keepRecords === false) void changeIndex(endSession);
  else endSessionIfIdle();
  appStore.setState({ ready: true });
}
