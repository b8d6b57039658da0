import { mergeSettings } from '../club/settings.ts';
import type { IndexChange } from '../core/device-index.ts';
import { mergePlayer, type Player } from '../core/player.ts';
import type { LogsWrite, UnionLogs } from '../storage/commit.ts';
import { putTournaments } from '../storage/tournament-logs.ts';
import { putLogs } from '../storage/union-logs.ts';
import { withMerged } from '../tournaments/tournament.ts';
import { rulesFor } from './rules.ts';
import { save } from './saving.ts';
import { appStore } from './state.ts';

/** Shows changes to the logs that merge by union at once, and saves them as play is saved. */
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
  appStore.setState((state) => ({
    players: changed.size > 0 ? all : known,
    club: club ?? knownClub,
    tournaments: logs.tournaments
      ? withMerged(state.tournaments, logs.tournaments)
      : state.tournaments,
  }));

  const tournaments = [...withMerged(undefined, logs.tournaments ?? []).values()];
  const unsaved = { players: [...changed.values()], club, tournaments };
  const put: LogsWrite['put'] = async (transaction, index) =>
    putTournaments(transaction, await putLogs(transaction, index, unsaved), tournaments, rulesFor);
  void save({ logs: { ...unsaved, put }, index: change });
}
