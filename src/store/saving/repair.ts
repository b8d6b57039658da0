import { repair } from '../../storage/repair.ts';
import { now } from '../clock-and-ids.ts';
import { loadRules } from '../rules.ts';
import { appStore } from '../state.ts';
import { storage, tabs } from '../storage.ts';

/** Migrates the database, or lists and files its matches again, and shows how far it has got. */
export async function repairDatabase(): Promise<void> {
  await loadRules();
  try {
    await repair(storage, now(), (repairing) => appStore.setState({ repairing }));
  } finally {
    appStore.setState({ repairing: null });
  }
  // A tab of the release before learns from this that it may no longer write.
  tabs.announce(null);
}
