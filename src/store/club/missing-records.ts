import { createStore } from 'zustand/vanilla';
import { MISSING_KINDS, type MissingRecord } from '../../domain/club/missing-records.ts';
import { readStoredPreference, writePreference } from '../../platform/preferences.ts';
import { SPACE } from '../../platform/space.ts';
import { SET_ASIDE, storageKey } from '../../storage/database.ts';
import type { Unread } from '../../storage/read.ts';
import { setAsideKey } from '../../storage/set-aside.ts';
import { authoriseAction } from '../authorise.ts';
import { appStore } from '../state.ts';
import { storage } from '../storage.ts';
import { useApp, useStore } from '../use-store.ts';

/** If this preference is lost, the figures are withheld again. */
const GONE_WITHOUT = `${SPACE}gone-without`;

interface MissingState {
  /** What the last reading of each kind found in place and could not read. */
  club: MissingRecord[];
  tournament: MissingRecord[];
  setAside: MissingRecord[];
  /** The marks of the records that the organiser has chosen to go on without. */
  goneWithout: string[];
}

const missingStore = createStore<MissingState>(() => ({
  club: [],
  tournament: [],
  setAside: [],
  goneWithout: [],
}));

function storedAnswers(): string[] {
  const stored = readStoredPreference(GONE_WITHOUT);
  return Array.isArray(stored) ? stored.map(String) : [];
}

function withAnswers(marks: readonly string[]): string[] {
  return [...new Set([...missingStore.getState().goneWithout, ...storedAnswers(), ...marks])];
}

/** Nothing renders again for a reading that finds the same. */
function update(changes: Partial<MissingState>): void {
  const state = { ...missingStore.getState(), ...changes };
  if (JSON.stringify(state) !== JSON.stringify(missingStore.getState()))
    missingStore.setState(state);
}

export function noteUnread(kind: 'club' | 'tournament', unread: readonly Unread[]): void {
  const missing = unread.map(({ key, value, why }): MissingRecord => {
    const mark = why === 'newer' ? `newer:${key}` : setAsideKey(key, value);
    return { kind, id: key.slice(storageKey(kind).length), why, mark };
  });
  update({ [kind]: missing, goneWithout: withAnswers([]) });
}

/** Finds what was set aside at any time. `hasMatch` tells whether a game has come back since. */
export async function readSetAsideAsMissing(hasMatch?: (id: string) => boolean): Promise<void> {
  const keys = await storage.transact('readonly', ({ keys }) => keys(SET_ASIDE));
  const setAside = keys.flatMap((mark): MissingRecord[] => {
    const [, written, id = ''] = mark.split(':');
    const kind = MISSING_KINDS.find((known) => known === written);
    if (!kind || (kind === 'match' && (hasMatch?.(id) ?? true))) return [];
    return [{ kind, id, why: 'damaged', mark }];
  });
  update({ setAside, goneWithout: withAnswers([]) });
}

function isBack({ kind, id, why }: MissingRecord): boolean {
  const { club, tournaments, players } = appStore.getState();
  if (why === 'newer') return false;
  if (kind === 'club') return club !== undefined;
  return kind === 'tournament'
    ? tournaments?.has(id) === true
    : kind === 'player' && players.has(id);
}

/** Those that no backup has filled, and that nobody has answered for, as of the last reading. */
export function missingRecords(): MissingRecord[] {
  const { club, tournament, setAside, goneWithout } = missingStore.getState();
  return [...club, ...tournament, ...setAside].filter(
    (record) => !isBack(record) && !goneWithout.includes(record.mark),
  );
}

export function useMissingRecords(): MissingRecord[] {
  useStore(missingStore, (state) => state);
  useApp((state) => state.club);
  useApp((state) => state.tournaments);
  useApp((state) => state.players);
  return missingRecords();
}

export async function goOnWithout(
  missing: readonly MissingRecord[],
  onSaved: () => void,
): Promise<void> {
  if (!(await authoriseAction('manageDevice'))) return;
  const goneWithout = withAnswers(missing.map(({ mark }) => mark));
  writePreference(GONE_WITHOUT, JSON.stringify(goneWithout));
  update({ goneWithout });
  onSaved();
}
