import { dequal } from 'dequal';
import { getField } from '../../domain/core/content.ts';
import { withMerged } from '../../domain/tournaments/tournament.ts';
import { storageKey } from '../../storage/database.ts';
import { readStored } from '../../storage/read.ts';
import { noteUnread } from '../club/missing-records.ts';
import { loadRules } from '../rules.ts';
import { takeStored } from '../saving/reading.ts';
import { appStore } from '../state.ts';
import { storage } from '../storage.ts';

/** Puts every tournament in the store. Gives how many are too new for this release to read. */
export async function readTournaments(): Promise<number> {
  const stored = await readStored(storage, 'tournament');
  if (stored.length > 0) await loadRules();
  const isKnown = (raw: unknown): boolean => {
    const known = appStore.getState().tournaments?.get(String(getField(raw, 'id')));
    return known !== undefined && dequal(getField(raw, 'events'), known.events);
  };
  const { logs, unread, newer } = await takeStored(
    'tournament',
    stored.filter(([, raw]) => !isKnown(raw)),
  );
  noteUnread('tournament', unread);
  if (logs.length > 0) {
    appStore.setState(({ tournaments }) => ({ tournaments: withMerged(tournaments, logs) }));
  }
  return newer;
}

/** Whether this device holds that tournament or, without an id, any. None is read for it. */
export async function hasTournament(id = ''): Promise<boolean> {
  const { tournaments } = appStore.getState();
  if (id ? tournaments?.has(id) : tournaments?.size) return true;
  const counting = storage.transact('readonly', ({ count }) => count(storageKey('tournament', id)));
  return (await counting.catch(() => 0)) > 0;
}
