// Who is practising on this phone.
import { createStore } from 'zustand/vanilla';
import { isDemo, type Player, personOf, playerStatus } from '../../domain/core/player.ts';
import { readPreference, writePreference } from '../../platform/preferences.ts';

const PREFERENCE = 'practice-player';

export const throwerStore = createStore<{ id: string | null }>(() => ({
  id: readPreference(PREFERENCE) || null,
}));

export function rememberThrower(id: string | null): void {
  writePreference(PREFERENCE, id ?? '');
  throwerStore.setState({ id });
}

/** Follows merges. Nobody for a demo person, whom no backup holds, or one who is deleted. */
export function findThrower(
  players: ReadonlyMap<string, Player>,
  id: string | null | undefined,
): Player | undefined {
  const person = personOf(players, id ?? '');
  return person && !isDemo(person) && playerStatus(person) !== 'deleted' ? person : undefined;
}
