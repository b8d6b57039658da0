import { mergeSettings } from '../club/settings.ts';
import type { IndexChange } from '../core/device-index.ts';
import { mergePlayer, type Player } from '../core/player.ts';
import type { UnionLogs } from '../storage/commit.ts';
import { putLogs } from '../storage/union-logs.ts';
import { save } from './saving.ts';
import { appStore } from './state.ts';

/** Shows changes to players or to the club's settings at once, and saves them as play is saved. */
export function saveLogs(logs: UnionLogs, change: IndexChange = (index) => index): void {
  const { players: known, club: knownClub } = appStore.getState();
  const all = new Map(known);
  const changed = new Map<string, Player>();
  for (const player of logs.players) {
    const merged = mergePlayer(all.get(player.id), player);
    all.set(merged.id, merged);
    changed.set(merged.id, merged);
  }
  const club = logs.club && mergeSettings(knownClub, logs.club);
  appStore.setState({ players: all, club: club ?? knownClub });

  const unsaved = { players: [...changed.values()], club };
  void save({
    logs: { ...unsaved, put: (transaction, index) => putLogs(transaction, index, unsaved) },
    index: change,
  });
}
