import { appendInOrder } from '../club/log.ts';
import { mergeSettings, NO_SETTINGS, type SettingChange } from '../club/settings.ts';
import { sameContent } from '../core/content.ts';
import { parseSettings } from '../formats/club-record.ts';
import { CLUB_KEY, transact } from '../storage/database.ts';
import { saveLogs } from './logs.ts';
import { setAsideDamaged } from './reading.ts';
import { now } from './sources.ts';
import { appStore } from './state.ts';

/** Puts the club's settings in the store. False if a later release wrote them. */
export async function readSettings(): Promise<boolean> {
  const raw = await transact('readonly', (transaction) => transaction.get(CLUB_KEY));
  if (raw === undefined) return true;
  const stored = parseSettings(raw);
  if (stored.ok) {
    const known = appStore.getState().club;
    const club = mergeSettings(known, stored.value);
    if (!sameContent(club, known)) appStore.setState({ club });
  } else if (stored.code === 'damaged') {
    await setAsideDamaged([[CLUB_KEY, raw]]);
  }
  return stored.ok || stored.code === 'damaged';
}

export function changeSettings(changes: readonly SettingChange[]): void {
  if (changes.length === 0) return;
  let club = appStore.getState().club ?? NO_SETTINGS;
  for (const change of changes) club = appendInOrder(club, change, now());
  saveLogs({ players: [], club });
}
